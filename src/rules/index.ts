// What the package exports as "fail-forward/rules". Other people's code depends on all of it, so it can only grow.
import { ledgerIn } from "./exported.ts";
import { flag, oneOf, onlyKnown, readFaces, signedChange, wholeNumber } from "./input.ts";
import type { Unreadable } from "./ledger/reader.ts";
import type { Standing } from "./ledger/standing.ts";
import { currentHide } from "./ledger/visibility.ts";
import { grade, readDifficulty, type Difficulty, type Grade } from "./worldlines/difficulty.ts";
import { DICE, edgeOf, oddsOf, sidesOf, totalOf, type Pool } from "./worldlines/pool.ts";
import { readEncounter, type ForecastTerms } from "./range/forecast/encounter.ts";
import { fullForecast, publicForecast, type Forecast } from "./range/forecast/forecast.ts";
import * as range from "./range/odds.ts";

export { Refusal } from "./refusal.ts";
export { readAdventurer, readWorldliner } from "./exported.ts";
export type { ForecastTerms } from "./range/forecast/encounter.ts";
export type { Forecast, Outlook } from "./range/forecast/forecast.ts";
export type { AdventurerState } from "./range/state.ts";
export type { RefusalCode } from "./refusal-codes.ts";
export type { WorldlinerState } from "./worldlines/state.ts";

/** A Success Range roll before its dice. A number that is left out is 0. */
export interface RollTerms {
  level?: number;
  /** Everything but the level: wounds, gear, help and circumstances. */
  modifier?: number;
  fatigue?: number;
  corruption?: number;
  criticalOnFive?: boolean;
}

/** The chances are from 0 to 1. */
export interface RollOdds {
  range: range.Range;
  success: number;
  wound: number;
  corrupted: number;
}

export interface JudgedRoll {
  sum: number;
  range: range.Range;
  success: boolean;
  critical: boolean;
  wound: boolean;
  corrupted: boolean;
  growth: "level" | "experience" | null;
}

/** A Worldlines check before its dice. */
export interface CheckTerms {
  die: number;
  bonus?: number;
  advantage?: boolean;
  disadvantage?: boolean;
  /** An augmenter's die. It is added if `sum`, and otherwise the better die counts. */
  augment?: { die: number; sum?: boolean };
  td?: number;
  partial?: number;
}

/** A stored entry, with its kind's own fields. */
export interface LedgerEntry {
  [field: string]: unknown;
  key: string;
  kind: string;
  at: number;
  on: string;
  by: string;
  text?: string;
  standing: Standing;
  /** Not public, and not yet revealed. */
  hidden: boolean;
}

function readRoll(terms: RollTerms): Required<RollTerms> {
  onlyKnown(terms, ["level", "modifier", "fatigue", "corruption", "criticalOnFive"]);
  const { level = 0, modifier, fatigue = 0, corruption = 0, criticalOnFive } = { ...terms };
  return {
    level: wholeNumber(level, "level", range.MIN_LEVEL, range.MAX_LEVEL),
    modifier: signedChange(modifier, "modifier"),
    fatigue: wholeNumber(fatigue, "fatigue", 0, range.MAX_WEARINESS),
    corruption: wholeNumber(corruption, "corruption", 0, range.MAX_WEARINESS),
    criticalOnFive: flag(criticalOnFive, "option"),
  };
}

export function rollOdds(terms: RollTerms = {}): RollOdds {
  const { level, modifier, fatigue, corruption } = readRoll(terms);
  return {
    range: range.successRange(level + modifier),
    success: range.successChance(level + modifier) / 36,
    wound: range.wearinessChance(fatigue) / 36,
    corrupted: range.wearinessChance(corruption) / 36,
  };
}

export function judgeRoll(dice: readonly number[], terms: RollTerms = {}): JudgedRoll {
  const { level, modifier, fatigue, corruption, criticalOnFive } = readRoll(terms);
  const [first = 0, second = 0] = readFaces(dice, [6, 6]);
  const sum = first + second;
  const succeeding = range.successRange(level + modifier);
  return {
    sum,
    range: succeeding,
    success: range.inRange(sum, succeeding),
    critical: range.isCritical([first, second], succeeding, criticalOnFive),
    wound: range.wearies(sum, fatigue),
    corrupted: range.wearies(sum, corruption),
    growth: range.growth([first, second], level),
  };
}

/** How a Success Range fight is likely to go. The same terms always give the same answer. */
export function forecast(terms: ForecastTerms): Forecast {
  return publicForecast(fullForecast(readEncounter(terms)));
}

function readCheck(terms: CheckTerms): [Pool, Difficulty] {
  onlyKnown(terms, ["die", "bonus", "advantage", "disadvantage", "augment", "td", "partial"]);
  const { die, bonus, advantage, disadvantage, augment, td, partial } = { ...terms };
  onlyKnown(augment, ["die", "sum"]);
  const pool: Pool = {
    die: oneOf(die, "die", DICE),
    bonus: signedChange(bonus, "bonus"),
    edge: edgeOf(flag(advantage, "advantage"), flag(disadvantage, "disadvantage")),
    lent: augment && { die: oneOf(augment.die, "die", DICE), sum: flag(augment.sum, "sum") },
  };
  return [pool, readDifficulty({ td, partial })];
}

/** The chance of each grade, from 0 to 1. */
export function checkOdds(terms: CheckTerms): Record<Grade, number> {
  const { success, partial, harsh, all } = oddsOf(...readCheck(terms));
  return { success: success / all, partial: partial / all, harsh: harsh / all };
}

/** `dice` are the character's face (two of them with advantage or disadvantage), then the augmenter's. */
export function judgeCheck(dice: readonly number[], terms: CheckTerms): { total: number; outcome: Grade } {
  const [pool, difficulty] = readCheck(terms);
  const total = totalOf(pool, readFaces(dice, sidesOf(pool)));
  return { total, outcome: grade(total, difficulty) };
}

/** Every entry in order, hidden and undone ones too, and the keys that could not be read. */
export function readLedger(actor: unknown): { entries: LedgerEntry[]; unreadable: Unreadable[] } {
  const ledger = ledgerIn(actor);
  return {
    entries: ledger.entries.map((entry) => ({
      ...entry,
      standing: ledger.standing(entry),
      hidden: !!currentHide(ledger, entry),
    })),
    unreadable: [...ledger.unreadable],
  };
}
