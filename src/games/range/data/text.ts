import { amountText } from "../../../core/data/descriptions.ts";
import { landedEffects } from "../../../core/data/landed.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import { line, numeral, quoted, signed, t } from "../../../core/platform/language.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { weariness, type Effect } from "../../../rules/range/effects.ts";
import { USUAL_RULES } from "../../../rules/range/house-rules.ts";
import type { Modifier, RolledDice, SkillRoll } from "../../../rules/range/kinds.ts";
import { successRange, type Range } from "../../../rules/range/odds.ts";
import type { PartyRest } from "../../../rules/range/party-kinds.ts";
import { modifierTotal, succeeds, sumOf } from "../../../rules/range/totals.ts";
import type { RollSetback } from "./setbacks.ts";

export function rangeText(range: Range): string {
  if (!range) return t("Roll.noRange");
  return range[0] === range[1] ? String(range[0]) : `${range[0]}–${range[1]}`;
}

export function neededText(range: Range): string {
  return range ? t("Roll.needed", { range: rangeText(range) }) : t("Roll.hopeless");
}

/** "Good axe +1". */
export function bonusText(source: string, value: number): string {
  return t("Modifier.line", { source, value: signed(value) });
}

export function modifierText({ source, value, label }: Modifier): string {
  if (source === "level") return t("Modifier.level", { value: numeral(value) });
  return bonusText(label ?? t(`Modifier.${source}`), value);
}

export function effectText(effect: Effect): string {
  if (effect.type === "status") return t(`Status.${effect.status}`);
  if (effect.type === "attitude") return t(effect.fleeing ? "Attitude.flight" : "Attitude.fight");
  // Descriptions reach chat, and a foe's armour is the GM's secret.
  if (effect.type === "armour") return "";
  const what = t(`Effect.${effect.type}`, { name: "name" in effect ? effect.name : "" });
  return "to" in effect || "by" in effect ? amountText(what, effect) : what;
}

/** An entry's effects in words. Repeats are counted, so that twenty of a kind stay one phrase. */
export function effectsText(effects: readonly Effect[]): string {
  const counts = new Map<string, number>();
  for (const text of effects.map(effectText)) counts.set(text, (counts.get(text) ?? 0) + 1);
  return line(...Array.from(counts, ([text, count]) => (count > 1 ? t("Effect.times", { text, count }) : text)));
}

/** What an entry really did, in words. */
export function landedText(ledger: Ledger, entry: Entry): string {
  return effectsText(landedEffects(ledger, entry));
}

function firstVerdict(rolled: RolledDice): string {
  return line(
    neededText(successRange(modifierTotal(rolled.modifiers))),
    t(succeeds(rolled) ? "Outcome.success" : rolled.skill.wealth ? "Outcome.overspent" : "Outcome.open"),
  );
}

/** Two dice and what they came to: by default the range and the outcome when they were thrown. */
export function diceText(rolled: RolledDice, verdict = firstVerdict(rolled)): string {
  const [first, second] = rolled.dice;
  return line(
    t("Entry.dice", { skill: rolled.skill.name, first, second, sum: sumOf(rolled) }),
    verdict,
    rolled.typed && t("Roll.typed"),
  );
}

/** What an item or a place costs, or nothing. */
export function corruptionText(by?: number): string {
  return effectsText(weariness("corruption", by));
}

export function shelterText(sheltered: boolean | undefined, restFatigue = USUAL_RULES.restFatigue): string {
  return sheltered ? t("Rest.sheltered", { by: numeral(-restFatigue || 0) }) : t("PartyRest.exposed");
}

export function restText({ length, sheltered, restFatigue, place }: PartyRest): string {
  const shelter = length === "short" && shelterText(sheltered, restFatigue);
  return line(t(`PartyRest.${length}`), place?.name, shelter, corruptionText(place?.corruption));
}

export function setbackText({ action: { actor, roll }, choice }: RollSetback): string {
  return line(nameOf(actor), roll.throw.skill.name, quoted(choice.text ?? roll.text));
}

/** Whom a roll treats or attacks. */
export function targetText({ target, wound }: SkillRoll): string | undefined {
  return target && t(wound ? "Roll.on" : "Roll.against", target);
}
