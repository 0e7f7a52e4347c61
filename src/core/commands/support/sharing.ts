import { ownershipBefore } from "../../data/sharing.ts";
import type { AnyActor } from "../../data/types.ts";
import { isGmless } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

/** The actor whose ownership applies: for an unlinked token, its base actor. */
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

/** At a GM-less table, makes every player an owner of these actors. The same update saves the old levels, so they cannot be lost. */
export async function share(actors: readonly AnyActor[]): Promise<void> {
  for (const actor of isGmless() ? new Set(actors.map(worldActor)) : []) {
    const raised = lacking(actor);
    if (!raised.length) continue;
    const before = JSON.stringify({ ...ownershipBefore(actor), ...Object.fromEntries(raised) });
    const ownership = Object.fromEntries(raised.map(([id]) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
    await actor.update({ ownership, flags: { [SYSTEM_ID]: { ownershipBefore: before } } });
  }
}
