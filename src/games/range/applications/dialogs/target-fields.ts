import { select, withNone, type Field, type Option } from "../../../../core/applications/dialogs/fields.ts";
import { actorAt, actorsOf, isActor } from "../../../../core/data/actors.ts";
import { nameOf } from "../../../../core/data/secrets.ts";
import { t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { activeWounds, type Skill } from "../../../../rules/range/adventurer.ts";
import type { Enemy } from "../../../../rules/range/combat/proposal.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { fightOf } from "../../data/fights.ts";
import { knownRound, readRound } from "../../data/rounds.ts";

// What a roll can be aimed at: a wound, a foe or a threat.

/** The foe whose token the user has targeted, if a roll of this character could be aimed at it. */
export function targetedFoe(actor: AdventurerActor): string | undefined {
  const targeted = Array.from(game.user.targets, (token) => token.actor?.uuid);
  return foeOptions(actor).find(({ value }) => targeted.includes(value))?.value;
}

function foeOptions(actor: AdventurerActor): Option[] {
  const fight = fightOf(actor);
  const targeted = Array.from(game.user.targets, (token) => token.actor);
  const foes: Enemy[] = fight
    ? knownRound(readRound(fight, fight.acting)).enemies
    : actorsOf("foe")
        .filter((foe) => targeted.includes(foe) || (foe.visible && !foe.isToken))
        .map((foe) => ({ uuid: foe.uuid, foe: { ...foe.system.now, name: nameOf(foe) } }));
  return foes
    .filter(({ foe }) => foe.status !== "dead")
    .map(({ uuid, hidden, foe: { name, status } }) => ({
      value: uuid,
      label: hidden ? t("RollForm.hiddenFoe", { name }) : status === "out" ? t("RollForm.outFoe", { name }) : name,
    }));
}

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

/** The wound that first aid starts on, if there is no other. */
export function onlyWound(): string | undefined {
  const [first, second] = woundOptions();
  return second ? undefined : first?.value;
}

/** The roll dialog's fields that choose what the roll is aimed at. First aid that answers a request stops no threat. */
export function aimFields(actor: AdventurerActor, skill: Skill, isAnswer: boolean): Field[] {
  if (skill.role === "wealth") return [];
  const fight = fightOf(actor);
  const threats = fight
    ? knownRound(readRound(fight, fight.acting)).threats.map(({ id, text = "" }) => ({ value: id, label: text }))
    : [];
  const optional = (name: string, label: string, offered: Option[]): Field | undefined => {
    const options = withNone(offered);
    return options && select(name, label, options);
  };
  return compact(
    skill.role === "firstAid"
      ? optional("patient", t("FirstAid.patient"), woundOptions())
      : optional("foe", t("RollForm.foe"), foeOptions(actor)),
    !(isAnswer && skill.role === "firstAid") && optional("threat", t("RollForm.threat"), threats),
  );
}

/** The warning that a success would kill this foe, because it is already out. */
export function killWarning(uuid: string | undefined): string | undefined {
  const foe = actorAt(uuid);
  return isActor(foe, "foe") && foe.system.now.status === "out"
    ? t("RollForm.killWarning", { name: nameOf(foe) })
    : undefined;
}
