import { locate } from "../../../core/data/entries.ts";
import { isOn } from "../../../core/platform/settings.ts";
import { RollRequest } from "../../../rules/table/kinds.ts";
import { readDifficulty, type Difficulty } from "../../../rules/worldlines/difficulty.ts";
import { standingTd } from "./checks.ts";

// What the rules that the GA can switch on mean for this user.

export const SWITCHES = ["harshFails", "gaSetsTd", "augmentWaits"] as const;

/** The TD that this user's check must have: its request's, or else the standing one. Undefined if they may choose. */
export function fixedTd(answering?: string): Difficulty | undefined {
  if (game.user.isGM || !isOn("gaSetsTd")) return undefined;
  const request = locate(answering)?.entry;
  return readDifficulty({}, (RollRequest.is(request) ? request.difficulty : undefined) ?? standingTd());
}

/** Whether a die that this user lends must wait for the GA. */
export function loanWaits(): boolean {
  return !game.user.isGM && isOn("augmentWaits");
}
