import { setAdventurer } from "../../games/range/commands/set.ts";
import { setWorldliner } from "../../games/worldlines/commands/set.ts";
import { findActor, isActor, type ActorLike } from "../data/actors.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";

/** Sets a character's numbers by hand. Typing into a sheet comes here too. */
export const set = command(async (wanted: ActorLike, values?: Record<string, unknown>): Promise<void> => {
  const actor = owned(findActor(wanted));
  await (isActor(actor, "worldliner") ? setWorldliner(actor, values) : setAdventurer(actor, values));
});
