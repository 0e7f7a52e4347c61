import { refuse } from "../../rules/refusal.ts";
import { findActor } from "../data/actors.ts";
import type { ActorLike } from "../data/types.ts";
import { defaultGame, gameOf } from "../registry.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";

/** Sets a character's numbers by hand. Typing into a sheet comes here too. */
export const set = command(async (wanted: ActorLike, values?: Record<string, unknown>): Promise<void> => {
  const actor = owned(findActor(wanted));
  // An actor that belongs to no game is refused by the default one, which says what it wanted.
  const { characters } = gameOf(actor) ?? defaultGame();
  await (characters.set?.(actor, values) ?? refuse("noChange"));
});
