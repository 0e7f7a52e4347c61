import { flag } from "../../rules/input.ts";
import { actorsIn } from "../data/combats.ts";
import { ownershipBefore } from "../data/sharing.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { command } from "./support/command.ts";
import { requireGM } from "./support/permissions.ts";
import { share } from "./support/sharing.ts";

/** Turns the GM-less table on or off. Calling it again finishes what was left undone. */
export const setGmless = command(async (value: boolean): Promise<void> => {
  requireGM();
  const on = flag(value, "gmless");
  if (on) {
    await game.settings.set(SYSTEM_ID, "gmless", true);
    return share(game.combats.contents.flatMap(actorsIn));
  }
  for (const actor of game.actors.contents) {
    const before = ownershipBefore(actor);
    const levels: object = { ownership: before };
    if (before) await actor.update({ ...levels, flags: { [SYSTEM_ID]: { ownershipBefore: "" } } });
  }
  await game.settings.set(SYSTEM_ID, "gmless", false);
});
