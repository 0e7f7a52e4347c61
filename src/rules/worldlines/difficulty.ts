import { wholeNumber } from "../input.ts";

/** A Task Difficulty, and the number in its brackets. */
export interface Difficulty {
  td: number;
  partial: number;
}

export const NAMED_TDS = { routine: 4, moderate: 6, difficult: 8, complex: 10, extreme: 12, impossible: 14 } as const;
const DEFAULT_TD = NAMED_TDS.moderate;
export const MAX_TD = 99;

const PARTIALS: Partial<Record<number, number>> = { 4: 3, 5: 4, 6: 4, 7: 5, 8: 5, 9: 6, 10: 6, 11: 8, 12: 10, 13: 11 };

export function partialFor(td: number): number {
  return PARTIALS[td] ?? (td < 4 ? td - 1 : 12);
}

export interface DifficultyInput {
  td?: number | string;
  partial?: number | string;
}

/** A new TD brings its own partial number, unless one is given too. */
export function readDifficulty(input: DifficultyInput, fallback?: Difficulty): Difficulty {
  const td = input.td === undefined ? (fallback?.td ?? DEFAULT_TD) : wholeNumber(input.td, "td", 1, MAX_TD);
  const usual = input.td === undefined && fallback ? fallback.partial : partialFor(td);
  return { td, partial: input.partial === undefined ? usual : wholeNumber(input.partial, "partial", 0, td) };
}

/** For where there need be no TD. A partial number means nothing without one. */
export function optionalDifficulty({ td, partial }: DifficultyInput): Difficulty | undefined {
  return td === undefined && partial === undefined ? undefined : readDifficulty({ td: td ?? "", partial });
}

export type Grade = "success" | "partial" | "harsh";

export function grade(total: number, { td, partial }: Difficulty): Grade {
  return total >= td ? "success" : total >= partial ? "partial" : "harsh";
}
