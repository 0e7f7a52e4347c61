import { refuse } from "../../rules/refusal.ts";
import { findActor } from "../data/actors.ts";
import { charactersOf } from "../data/characters.ts";
import type { ActorLike } from "../data/types.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";

/** Moves one of a character's bars by an amount, as "+1" typed into a token's bar does. */
export const nudge = command(async (wanted: ActorLike, bar: string, by: number): Promise<void> => {
  const actor = owned(findActor(wanted));
  await (charactersOf(actor)?.nudge?.(actor, bar, by) ?? refuse("noChange"));
});
