import type { AnyActor } from "../data/actors.ts";
import { actorsIn } from "../data/combats.ts";
import { ownershipBefore } from "../data/sharing.ts";
import { isGmless } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { flag } from "../../rules/input.ts";
import { requireGM } from "./support/permissions.ts";

/** An unlinked token has its actor's ownership. */
function worldActor(actor: AnyActor): AnyActor {
  return game.actors.get(actor.token?.actorId ?? "") ?? actor;
}

/** The levels that keep some player from owning this actor. */
function lacking(actor: AnyActor): [string, number][] {
  const { INHERIT, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const levels: [string, number][] = Object.entries({ default: 0, ...actor.ownership });
  return levels.filter(([, level]) => level !== OWNER && level !== INHERIT);
}

export function needsSharing(actors: readonly AnyActor[]): boolean {
  return isGmless() && actors.some((actor) => lacking(worldActor(actor)).length);
}

/** One update keeps the old levels and raises them, so an interruption cannot lose them. */
export async function share(actors: readonly AnyActor[]): Promise<void> {
  for (const actor of isGmless() ? new Set(actors.map(worldActor)) : []) {
    const raised = lacking(actor);
    if (!raised.length) continue;
    const before = JSON.stringify({ ...ownershipBefore(actor), ...Object.fromEntries(raised) });
    const ownership = Object.fromEntries(raised.map(([id]) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
    await actor.update({ ownership, flags: { [SYSTEM_ID]: { ownershipBefore: before } } });
  }
}

/** Turns the GM-less table on or off. Calling it again finishes what was left undone. */
export async function setGmless(value: boolean): Promise<void> {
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
}
