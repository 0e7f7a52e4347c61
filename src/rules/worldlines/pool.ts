import { grade, type Difficulty, type Grade } from "./difficulty.ts";

export const DICE = [4, 6, 8, 10] as const;
export type Edge = "advantage" | "disadvantage";

/** The dice and bonuses of a check, before any face is known. */
export interface Pool {
  die: number;
  edge?: Edge;
  bonus: number;
  /** An augmenter's die, and whether the GA lets it be added. */
  lent?: { die: number; sum?: boolean };
}

/** Advantage, disadvantage or neither. They cancel, and never stack. */
export function edgeOf(advantage: boolean, disadvantage: boolean): Edge | undefined {
  return advantage === disadvantage ? undefined : advantage ? "advantage" : "disadvantage";
}

/** The dice to roll, by their sides: the character's own, then the augmenter's. */
export function sidesOf({ die, edge, lent }: Omit<Pool, "bonus">): number[] {
  return [die, ...(edge ? [die] : []), ...(lent ? [lent.die] : [])];
}

/** Which faces count, in the order of `sidesOf`. A tie keeps the earlier die. */
export function keptOf({ edge, lent }: Omit<Pool, "bonus">, faces: readonly number[]): boolean[] {
  const own = faces.slice(0, edge ? 2 : 1);
  const best = edge === "disadvantage" ? Math.min(...own) : Math.max(...own);
  const loan = lent ? (faces[own.length] ?? 0) : 0;
  const replaced = !lent?.sum && loan > best;
  const kept = own.map((_, index) => !replaced && index === own.indexOf(best));
  return lent ? [...kept, replaced || !!lent.sum] : kept;
}

/** A check's total. Bonuses are added once, after the dice are combined. */
export function totalOf(pool: Pool, faces: readonly number[]): number {
  const kept = keptOf(pool, faces);
  return faces.reduce((sum, face, index) => sum + (kept[index] ? face : 0), pool.bonus);
}

/** How many of all the ways the dice can fall give each grade. */
export function oddsOf(pool: Pool, difficulty: Difficulty): Record<Grade | "all", number> {
  let outcomes: number[][] = [[]];
  for (const sides of sidesOf(pool))
    outcomes = outcomes.flatMap((faces) => Array.from({ length: sides }, (_, face) => [...faces, face + 1]));
  const odds = { success: 0, partial: 0, harsh: 0, all: outcomes.length };
  for (const faces of outcomes) odds[grade(totalOf(pool, faces), difficulty)]++;
  return odds;
}

export function bonusOf(bonuses: readonly { value: number }[]): number {
  return bonuses.reduce((sum, { value }) => sum + value, 0);
}
