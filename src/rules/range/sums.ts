import type { Modifier, Throw } from "./kinds.ts";
import { inRange, successRange, type Dice } from "./odds.ts";

export function total(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

export function sumOf({ dice }: { dice: Dice }): number {
  return dice[0] + dice[1];
}

export function succeeds(thrown: Throw): boolean {
  return inRange(sumOf(thrown), successRange(total(thrown.modifiers)));
}
