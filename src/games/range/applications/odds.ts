import type { OddsView } from "../../../core/applications/dialogs/form.ts";
import { line, percent, t } from "../../../core/platform/language.ts";
import type { Chart, Chip, Tone } from "../../../core/views/widgets.ts";
import { previewEffects } from "../../../rules/ledger/replay.ts";
import type { Adventurer } from "../../../rules/range/adventurer.ts";
import type { DiceSetup } from "../../../rules/range/dice.ts";
import { weariness, type Effect } from "../../../rules/range/effects.ts";
import type { Modifier, Outcome } from "../../../rules/range/kinds.ts";
import {
  inRange,
  successChance,
  successRange,
  SUMS,
  ways,
  wearies,
  wearinessChance,
  type Range,
} from "../../../rules/range/odds.ts";
import { adventurerNumbers } from "../../../rules/range/replay.ts";
import { modifierTotal } from "../../../rules/range/totals.ts";
import { effectsText, modifierText, rangeText } from "../data/text.ts";

export function chance(thirtySixths: number): string {
  return percent(thirtySixths / 36);
}

/** What a weariness value risks on each roll, in words. */
export function riskText(type: "fatigue" | "corruption", value: number): string {
  const risk = wearinessChance(value);
  if (!risk) return t("Weariness.safe");
  return line(t(`Weariness.${type}`, { range: rangeText([2, value - 1]) }), chance(risk));
}

/** The sums from 2 to 12, as tall as they are likely. */
interface Strip extends Chart {
  label: string;
  sums: { sum: number; ways: number; hit: boolean; wound: boolean; rolled: boolean }[];
}

/** The picture of a roll's odds: which sums succeed, and which was rolled. */
export function strip(range: Range, fatigue: number, rolled?: number): Strip {
  return {
    partial: "ff-strip",
    label: line(
      range ? t("Roll.succeedsOn", { range: rangeText(range) }) : t("Roll.hopeless"),
      wearinessChance(fatigue) && riskText("fatigue", fatigue),
    ),
    sums: SUMS.map((sum) => ({
      sum,
      ways: ways(sum),
      hit: inRange(sum, range),
      wound: wearies(sum, fatigue),
      rolled: sum === rolled,
    })),
  };
}

export function modifierChip(modifier: Modifier): Chip {
  const tone = modifier.source === "level" || !modifier.value ? undefined : modifier.value > 0 ? "good" : "harm";
  return { label: modifierText(modifier), tone };
}

/** A price as it would land now, after the limits. */
export function dueNow(adventurer: Adventurer, price: readonly Effect[]): Effect[] {
  return previewEffects(adventurerNumbers(adventurer), price);
}

/** What a roll's gear and traits cost, or nothing. */
export function rollPrice({ adventurer, price }: DiceSetup): string {
  return effectsText(dueNow(adventurer, weariness("corruption", price)));
}

/** The top of a roll dialog. */
export function oddsView(setup: DiceSetup): OddsView {
  const { adventurer, skill, modifiers } = setup;
  const modifier = modifierTotal(modifiers);
  const range = successRange(modifier);
  const fatigue = skill.role === "wealth" ? 0 : adventurer.fatigue;
  return {
    headline: range ? t("Roll.succeedsOn", { range: rangeText(range) }) : t("Roll.certainFailure"),
    chance: chance(successChance(modifier)),
    hopeless: !range,
    chart: strip(range, fatigue),
    chips: modifiers.map(modifierChip),
    price: rollPrice(setup),
    risk: wearinessChance(fatigue) ? riskText("fatigue", fatigue) : undefined,
  };
}

export function outcomeTone(outcome: Outcome): Tone {
  if (outcome === "success" || outcome === "helped") return "good";
  if (outcome === "undone" || outcome === "giveUp") return "muted";
  return outcome === "open" || outcome === "failure" ? "harm" : "partial";
}
