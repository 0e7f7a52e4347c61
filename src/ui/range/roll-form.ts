import { prepareRoll, type RollRequest } from "../../commands/range/roll.ts";
import { command } from "../../commands/run.ts";
import { actorsOf, type AdventurerActor } from "../../data/actors.ts";
import { currentMode, MODES } from "../../platform/generation.ts";
import { t } from "../../platform/language.ts";
import { splitId } from "../../rules/ledger/keys.ts";
import { activeWounds } from "../../rules/range/adventurer.ts";
import { findSkill } from "../../rules/range/throw.ts";
import { present } from "../apps/widgets.ts";
import { optionsFor, select, text, type Option } from "../forms/fields.ts";
import { openForm, type Values } from "../forms/form-window.ts";
import { diceFields, liveOdds, throwOptions, throwSections } from "./throw-fields.ts";

/** Every active wound that this user could know of, as `uuid#wound`. */
function woundOptions(): Option[] {
  return actorsOf("adventurer")
    .filter((patient) => patient.hasPlayerOwner || patient.visible)
    .flatMap(({ uuid, name, system }) =>
      activeWounds(system.now).map((wound) => ({
        value: `${uuid}#${wound.id}`,
        label: t("FirstAid.option", { name, wound: wound.name }),
      })),
    );
}

function requestOf(actor: AdventurerActor, values: Values): RollRequest {
  const patient = values.optional("patient");
  return {
    ...throwOptions(actor.system.now, values),
    ...(patient && { target: splitId(patient).on, wound: splitId(patient).key }),
    text: values.text("text"),
    mode: MODES.find((mode) => mode === values.text("mode")),
  };
}

export function openRoll(actor: AdventurerActor, skillId: string, preset: Record<string, string> = {}): Promise<void> {
  const skill = findSkill(actor.system.now, skillId);
  const odds = liveOdds();
  const wealth = skill.role === "wealth";
  return openForm({
    id: `roll-${actor.uuid}-${skill.id}`,
    title: t("RollForm.title", { name: actor.name, skill: skill.name }),
    values: { modifier: "0", mode: currentMode(), ...preset },
    view(values) {
      const wounds = skill.role === "firstAid" ? woundOptions() : [];
      return {
        ...odds(() => prepareRoll(actor, skill.id, requestOf(actor, values))),
        sections: [
          {
            rows: present(
              text("text", t(wealth ? "RollForm.buying" : "RollForm.aim")),
              wounds.length &&
                select("patient", t("FirstAid.patient"), [{ value: "", label: t("Common.none") }, ...wounds]),
            ),
          },
          ...throwSections(actor.system.now, wealth),
          {
            legend: t("RollForm.more"),
            folded: true,
            rows: [select("mode", t("Field.mode"), optionsFor("Mode", MODES)), ...diceFields()],
          },
        ],
        submit: t("RollForm.submit"),
      };
    },
    submit: (values) => command("roll")(actor, skill.id, requestOf(actor, values)),
  });
}
