import {
  checkbox,
  documentOptions,
  modeField,
  namedOptions,
  noneOption,
  numberInput,
  optionsFor,
  select,
  textInput,
  type Cell,
  type Option,
} from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import type { OddsView } from "../../../../core/applications/dialogs/form.ts";
import { liveOdds } from "../../../../core/applications/dialogs/live-odds.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { mayCorrectDice } from "../../../../core/commands/support/permissions.ts";
import { actorsOf } from "../../../../core/data/actors.ts";
import { pair } from "../../../../core/data/posts.ts";
import { usualMode } from "../../../../core/data/secrets.ts";
import { isPlayedByUser, isPlayerCharacter } from "../../../../core/data/sharing.ts";
import { MODES } from "../../../../core/platform/generation.ts";
import { line, signed, t } from "../../../../core/platform/language.ts";
import { compact, type Chip } from "../../../../core/views/widgets.ts";
import { parseOptions } from "../../../../rules/options.ts";
import { plainText } from "../../../../rules/typed-text.ts";
import { findRollable, type CheckSetup } from "../../../../rules/worldlines/check.ts";
import { ATTACK_COST, spending } from "../../../../rules/worldlines/energy.ts";
import { TRAITS } from "../../../../rules/worldlines/kinds.ts";
import { oddsOf } from "../../../../rules/worldlines/pool.ts";
import type { Worldliner } from "../../../../rules/worldlines/worldliner.ts";
import { check, CHECK_COMMAND_OPTIONS, prepareCheck, type CheckCommandOptions } from "../../commands/check.ts";
import { refreshed } from "../../commands/support/refresh.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { usualTd } from "../../data/checks.ts";
import { bonusText, dieText, tdText } from "../../data/text.ts";
import { bands, chanceText } from "../odds.ts";
import { attackOptions, attackRows, attackValues } from "./attack-fields.ts";
import { checkTermsOf, edgeFields, tdFields, tdValues } from "./td-fields.ts";

export function traitOptions(traits: Worldliner["traits"]): Option[] {
  return TRAITS.map((trait) => ({ value: trait, label: dieText(trait, traits[trait]) }));
}

export function rollableOptions({ traits, skills }: Worldliner): Option[] {
  return [
    ...TRAITS.flatMap((each) => namedOptions(skills.filter(({ trait }) => trait === each))),
    ...traitOptions(traits),
  ];
}

export function facesOf(values: Values): string[] | undefined {
  return plainText(values.text("faces")).match(/[^\s,;،؛、，；]+/g) ?? undefined;
}

function facesField(): Cell[] {
  return mayCorrectDice() ? [textInput("faces", t("CheckForm.faces"), { hint: t("CheckForm.facesHint") })] : [];
}

function oddsView(setup: CheckSetup): OddsView {
  const { difficulty, trait, bonuses, loan } = setup;
  const pool = loan?.waits ? { ...setup.pool, lent: undefined } : setup.pool;
  return {
    headline: line(dieText(trait, pool.die), tdText(difficulty)),
    chance: chanceText(pool, difficulty),
    hopeless: !oddsOf(pool, difficulty).success,
    chart: bands(pool, difficulty, setup.harshFails),
    chips: compact<Chip>(
      loan && {
        label: line(pair(loan.name, dieText(loan.trait, loan.die)), loan.waits && t("Augment.waits")),
        icon: "fa-handshake-angle",
      },
      pool.edge && { label: t(`Check.${pool.edge}`) },
      ...bonuses.map((bonus): Chip => ({ label: bonusText(bonus), tone: bonus.value > 0 ? "good" : "harm" })),
    ),
  };
}

function augmenterOptions(actor: WorldlinerActor): Option[] {
  return documentOptions(
    actorsOf("worldliner").filter((other) => other !== actor && (isPlayerCharacter(other) || isPlayedByUser(other))),
  );
}

function checkOptions(actor: WorldlinerActor, values: Values): CheckCommandOptions {
  const { equipment } = actor.system.now;
  const augmenter = values.choice("augmenter", augmenterOptions(actor));
  return {
    ...checkTermsOf(values),
    bonus: values.amount("bonus"),
    equipment: equipment.filter(({ id, quantity }) => quantity && values.ticked(`item-${id}`)).map(({ id }) => id),

    ...attackOptions(actor, values),
    augment: augmenter ? { actor: augmenter, skill: values.optional("lent"), sum: values.ticked("sum") } : undefined,
    text: values.text("text"),
    mode: values.oneOf("mode", MODES),
    dice: facesOf(values),
  };
}

function augmentRows(actor: WorldlinerActor, values: Values): Cell[][] {
  const others = augmenterOptions(actor);
  const chosen = values.choice("augmenter", others);
  const who = select("augmenter", t("Augment.who"), [noneOption(), ...others]);
  const what = select("lent", t("Augment.die"), [
    { value: "", label: t("Augment.same") },
    ...optionsFor("WorldTrait", TRAITS),
  ]);
  return compact<Cell[]>(
    others.length && compact(who, chosen && what),
    chosen && game.user.isGM && [checkbox("sum", t("CheckRuling.sum.on"))],
  );
}

/** Opens the check dialog. Without a skill or Trait, it asks for one. */
export function openCheck(
  actor: WorldlinerActor,
  wanted?: string,
  preset: Record<string, string | boolean> = {},
  extra: Pick<CheckCommandOptions, "answering"> = {},
): Promise<void> {
  const fixed = wanted === undefined ? undefined : findRollable(actor.system.now, wanted);
  const rolled = fixed && (fixed.skill?.id ?? fixed.trait);
  const odds = liveOdds(oddsView);
  return openForm({
    id: `check-${actor.uuid}-${extra.answering ?? rolled ?? (compact(preset.target, preset.weapon).join("-") || "any")}`,
    title: t("RollForm.title", {
      name: actor.name,
      skill: fixed ? (fixed.skill?.name ?? t(`WorldTrait.${fixed.trait}`)) : t("Check.title"),
    }),
    values: {
      bonus: "0",
      mode: usualMode(actor),
      skill: rolled ?? rollableOptions(actor.system.now)[0]?.value,
      ...tdValues(usualTd()),
      ...attackValues(actor),
      ...preset,
    },
    view(values) {
      const { now } = actor.system;
      const equipment = now.equipment
        .filter(
          ({ id, bonus, quantity }) => bonus && quantity && !(values.ticked("attack") && id === values.text("weapon")),
        )
        .map(({ id, name, bonus }) => checkbox(`item-${id}`, pair(name, signed(bonus))));
      const overspent = values.ticked("attack") ? spending(refreshed(actor), ATTACK_COST).overspent : undefined;
      return {
        ...odds(() =>
          prepareCheck(
            actor,
            values.text("skill"),
            parseOptions(CHECK_COMMAND_OPTIONS, { ...checkOptions(actor, values), ...extra }),
          ),
        ),
        sections: [
          {
            rows: compact<Cell | Cell[]>(
              textInput("text", t("CheckForm.aim")),
              !fixed && select("skill", t("Field.skill"), rollableOptions(now)),
              ...attackRows(actor, values),
              ...tdFields(values),
            ),
          },
          {
            legend: t("RollForm.circumstances"),
            rows: compact<Cell | Cell[]>(
              [...edgeFields(), checkbox("attack", t("Check.attackCost", { count: ATTACK_COST }))],
              equipment.length && equipment,
              numberInput("bonus", t("CheckForm.bonus")),
              ...augmentRows(actor, values),
            ),
          },
          {
            legend: t("RollForm.more"),
            folded: true,
            rows: [modeField(), ...facesField()],
          },
        ],
        warnings: compact(
          overspent && t("Energy.overspent", { count: overspent }),
          now.down && t("Damage.isDown", { name: actor.name }),
        ),
        submit: t("RollForm.submit"),
      };
    },
    submit: (values) => check(actor, values.text("skill"), { ...checkOptions(actor, values), ...extra }),
  });
}
