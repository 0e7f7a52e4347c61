// What the package exports as "fail-forward/rules". Other people's code depends on all of it, so it can only grow.
import { change, faces, flag, oneOf, wholeNumber } from "./input.ts";
import { Ledger } from "./ledger/ledger.ts";
import { createReader, type Unreadable } from "./ledger/reader.ts";
import type { Standing } from "./ledger/standing.ts";
import { hiding } from "./ledger/visibility.ts";
import type { Adventurer, Start as AdventurerStart } from "./range/adventurer.ts";
import * as range from "./range/odds.ts";
import { replay } from "./range/replay.ts";
import { KINDS } from "./read.ts";
import { refuse } from "./refusal.ts";
import { grade, readDifficulty, type Difficulty, type Grade } from "./worldlines/difficulty.ts";
import { DICE, oddsOf, sidesOf, totalOf, type Edge, type Pool } from "./worldlines/pool.ts";
import * as worldlines from "./worldlines/worldliner.ts";

export { Refusal } from "./refusal.ts";
export type { Adventurer, AdventurerStart };
export type { Worldliner, WorldlinerStart } from "./worldlines/worldliner.ts";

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
  edge?: Edge;
  /** An augmenter's die. It is added if `sum`, and otherwise the better die counts. */
  lent?: { die: number; sum?: boolean };
  td?: number;
  partial?: number;
}

/** An actor's UUID, which tells its own entries from inherited ones, and its `system.ledger`. */
export interface SavedLedger {
  uuid: string;
  ledger: Readonly<Record<string, unknown>>;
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

function readRoll({
  level = 0,
  modifier,
  fatigue = 0,
  corruption = 0,
  criticalOnFive,
}: RollTerms): Required<RollTerms> {
  return {
    level: wholeNumber(level, "level", range.MIN_LEVEL, range.MAX_LEVEL),
    modifier: change(modifier, "modifier"),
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
  const [first = 0, second = 0] = faces(dice, [6, 6]);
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

function readCheck({ die, bonus, edge, lent, td, partial }: CheckTerms): [Pool, Difficulty] {
  const pool: Pool = {
    die: oneOf(die, "die", DICE),
    bonus: change(bonus, "bonus"),
    edge: edge === undefined ? undefined : oneOf(edge, "advantage", ["advantage", "disadvantage"]),
    lent: lent && { die: oneOf(lent.die, "die", DICE), sum: flag(lent.sum, "sum") },
  };
  return [pool, readDifficulty({ td, partial })];
}

/** The chance of each grade, from 0 to 1. */
export function checkOdds(terms: CheckTerms): Record<Grade, number> {
  const { success, partial, harsh, all } = oddsOf(...readCheck(terms));
  return { success: success / all, partial: partial / all, harsh: harsh / all };
}

/** `dice` are the character's face (two of them with an edge), then the augmenter's. */
export function judgeCheck(dice: readonly number[], terms: CheckTerms): { total: number; grade: Grade } {
  const [pool, difficulty] = readCheck(terms);
  const total = totalOf(pool, faces(dice, sidesOf(pool)));
  return { total, grade: grade(total, difficulty) };
}

function open({ uuid, ledger }: SavedLedger): Ledger {
  if (typeof ledger !== "object" || ledger === null) refuse("importNotActor", { value: "system.ledger" });
  // A reader remembers every entry, so a shared one would grow for as long as a bot runs.
  return new Ledger(uuid, ledger, createReader(KINDS));
}

/** Every entry in order, hidden and undone ones too, and the keys that could not be read. */
export function readLedger(saved: SavedLedger): { entries: LedgerEntry[]; unreadable: Unreadable[] } {
  const ledger = open(saved);
  return {
    entries: ledger.entries.map((entry) => ({
      ...entry,
      standing: ledger.standing(entry),
      hidden: !!hiding(ledger, entry),
    })),
    unreadable: [...ledger.unreadable],
  };
}

export function replayAdventurer(start: AdventurerStart, saved: SavedLedger): Adventurer {
  return replay(start, open(saved));
}

export function replayWorldliner(start: worldlines.WorldlinerStart, saved: SavedLedger): worldlines.Worldliner {
  return worldlines.replayWorldliner(start, open(saved));
}
