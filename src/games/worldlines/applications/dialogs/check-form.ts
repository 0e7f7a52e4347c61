import {
  documentOptions,
  namedOptions,
  withNone,
  optionsFor,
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
import { ATTACK_COST } from "../../../../rules/worldlines/energy.ts";
import { TRAITS } from "../../../../rules/worldlines/kinds.ts";
import { oddsOf } from "../../../../rules/worldlines/pool.ts";
import type { Worldliner } from "../../../../rules/worldlines/worldliner.ts";
import { check, CHECK_COMMAND_OPTIONS, prepareCheck, type CheckCommandOptions } from "../../commands/check.ts";
import { targetedBy } from "../../data/targets.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { usualTd } from "../../data/checks.ts";
import { dieText, tdText } from "../../data/text.ts";
import { bands, bonusChip, chanceText } from "../odds.ts";
import { attackFacts, attackOptions } from "./attack-fields.ts";
import { checkTermsOf, tdFields, tdValues } from "./td-fields.ts";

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
      ...bonuses.map(bonusChip),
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
      target: targetedBy(actor)?.uuid,
      ...preset,
    },
    partial: "ff-check",
    view(values) {
      const { now } = actor.system;
      const equipment = now.equipment
        .filter(
          ({ id, bonus, quantity }) => bonus && quantity && !(values.ticked("attack") && id === values.text("weapon")),
        )
        .map(({ id, name, bonus }) => ({ id, label: pair(name, signed(bonus)) }));
      const others = augmenterOptions(actor);
      return {
        ...odds(() =>
          prepareCheck(
            actor,
            values.text("skill"),
            parseOptions(CHECK_COMMAND_OPTIONS, { ...checkOptions(actor, values), ...extra }),
          ),
        ),
        actor,
        skills: !fixed && rollableOptions(now),
        attack: values.ticked("attack") && attackFacts(actor, values),
        rows: tdFields(values),
        cost: ATTACK_COST,
        equipment,
        augmenters: withNone(others),
        traits: values.choice("augmenter", others) && [
          { value: "", label: t("Augment.same") },
          ...optionsFor("WorldTrait", TRAITS),
        ],
        modes: optionsFor("Mode", MODES),
        mayType: mayCorrectDice(),
      };
    },
    submit: (values) => check(actor, values.text("skill"), { ...checkOptions(actor, values), ...extra }),
  });
}
