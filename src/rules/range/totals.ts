import type { Modifier, RolledDice } from "./kinds.ts";
import { inRange, successRange, type Dice } from "./odds.ts";

export function modifierTotal(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

export function sumOf({ dice }: { dice: Dice }): number {
  return dice[0] + dice[1];
}

export function succeeds(rolled: RolledDice): boolean {
  return inRange(sumOf(rolled), successRange(modifierTotal(rolled.modifiers)));
}
