import { clamp } from "../input.ts";

/** The lowest and highest sums that succeed, or null when none does. */
export type Range = readonly [low: number, high: number] | null;
export type Dice = readonly [number, number];

export const SUMS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const MAX_WEARINESS = 13;
export const MIN_LEVEL = -1;
export const MAX_LEVEL = 20;

/** The sums that succeed at this modifier. It is the one place that says which way the range grows. */
export function successRange(modifier: number): Range {
  return modifier < 0 ? null : [5, Math.min(12, 5 + modifier)];
}

export function inRange(sum: number, range: Range): boolean {
  return range !== null && sum >= range[0] && sum <= range[1];
}

export function isCritical([a, b]: Dice, range: Range, onFive = false): boolean {
  return inRange(a + b, range) && (onFive ? a + b === 5 : a === b);
}

/** Whether fatigue or corruption of this value takes effect. */
export function wearies(sum: number, weariness: number): boolean {
  return sum < weariness;
}

/** What doubles give: a level if the face is above the skill's, and otherwise an experience. */
export function growth([a, b]: Dice, level: number): "level" | "experience" | null {
  if (a !== b) return null;
  return a > level ? "level" : "experience";
}

/** How many of the 36 ways that two dice can fall give this sum. */
export function ways(sum: number): number {
  return clamp(6 - Math.abs(sum - 7), 0, 6);
}

function waysWhere(test: (sum: number) => boolean): number {
  return SUMS.filter(test).reduce((total, sum) => total + ways(sum), 0);
}

/** The chance of success, in 36ths. */
export function successChance(modifier: number): number {
  return waysWhere((sum) => inRange(sum, successRange(modifier)));
}

/** The chance that fatigue or corruption of this value takes effect, in 36ths. */
export function wearinessChance(weariness: number): number {
  return waysWhere((sum) => wearies(sum, weariness));
}
