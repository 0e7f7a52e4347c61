import * as v from "valibot";
import { LIMITS, wholeNumber } from "../input.ts";
import { deferredOption, type Parsed, type Typed } from "../options.ts";

/** A Task Difficulty, and the number in its brackets. */
export interface Difficulty {
  td: number;
  partial: number;
}

export const NAMED_TDS = { routine: 4, moderate: 6, difficult: 8, complex: 10, extreme: 12, impossible: 14 } as const;
const DEFAULT_TD = NAMED_TDS.moderate;

const PARTIALS: Partial<Record<number, number>> = { 4: 3, 5: 4, 6: 4, 7: 5, 8: 5, 9: 6, 10: 6, 11: 8, 12: 10, 13: 11 };

/** The total that is a partial success at this TD. */
export function partialFor(td: number): number {
  return PARTIALS[td] ?? (td < 4 ? td - 1 : 12);
}

/** The options for a TD. `readDifficulty` checks the two together, since the partial number cannot pass the TD. */
export const DIFFICULTY_OPTIONS = v.object({ td: deferredOption<Typed>(), partial: deferredOption<Typed>() });
export type DifficultyInput = Parsed<typeof DIFFICULTY_OPTIONS>;

/** Checks a TD and its partial number. A new TD brings its own partial number, unless one is given too. */
export function readDifficulty(input: DifficultyInput, fallback?: Difficulty): Difficulty {
  const td = input.td === undefined ? (fallback?.td ?? DEFAULT_TD) : wholeNumber(input.td, "td", 1, LIMITS.td);
  const usual = input.td === undefined && fallback ? fallback.partial : partialFor(td);
  return { td, partial: input.partial === undefined ? usual : wholeNumber(input.partial, "partial", 0, td) };
}

/** As `readDifficulty`, but undefined if neither is given. A partial number without a TD is refused. */
export function optionalDifficulty({ td, partial }: DifficultyInput): Difficulty | undefined {
  return td === undefined && partial === undefined ? undefined : readDifficulty({ td: td ?? "", partial });
}

export type Grade = "success" | "partial" | "harsh";

export function grade(total: number, { td, partial }: Difficulty): Grade {
  return total >= td ? "success" : total >= partial ? "partial" : "harsh";
}
