import { nudgeAdventurer } from "../../games/range/commands/nudge.ts";
import { nudgeGauge } from "../../games/worldlines/commands/nudge.ts";
import { findActor, isActor, type ActorLike } from "../data/actors.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";

/** Moves one of a character's bars by an amount, as "+1" typed into a token's bar does. */
export const nudge = command(async (wanted: ActorLike, bar: string, by: number): Promise<void> => {
  const actor = owned(findActor(wanted));
  await (isActor(actor, "worldliner") ? nudgeGauge(actor, bar, by) : nudgeAdventurer(actor, bar, by));
});
