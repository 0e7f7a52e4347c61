import * as v from "valibot";
import { parseStored } from "../../rules/json.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { AnyActor } from "./types.ts";

// At a GM-less table everyone owns every actor in a fight. This remembers whose each one really is.

export const SHARED_FLAG = `flags.${SYSTEM_ID}.ownershipBefore`;

const levels = v.record(v.string(), v.picklist([-1, 0, 1, 2, 3]));

/** The ownership levels that sharing raised, as they were before. Undefined when the actor is not shared. */
export function ownershipBefore(actor: AnyActor): v.InferOutput<typeof levels> | undefined {
  return parseStored(levels, foundry.utils.getProperty(actor, SHARED_FLAG));
}

/** The user owns this actor, and not only because it is shared. */
export function isPlayedBy(actor: AnyActor, user: User.Implementation): boolean {
  const before = ownershipBefore(actor);
  if (!before || user.isGM) return actor.testUserPermission(user, "OWNER");
  const { INHERIT, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership: Partial<Record<string, number>> = { ...actor.ownership, ...before };
  const own = ownership[user.id ?? ""] ?? INHERIT;
  return (own === INHERIT ? ownership.default : own) === OWNER;
}

/** The user is this actor's own player, or a GM. */
export function isPlayedByUser(actor: AnyActor): boolean {
  return isPlayedBy(actor, game.user);
}

/**
 * The actor is this user's own character. An Assistant GM owns every actor, so theirs is the one assigned to them, or
 * one that a Gamemaster made and gave them. Foundry lists whoever creates an actor as its owner.
 */
export function isCharacterOf(actor: AnyActor, user: User.Implementation): boolean {
  if (!user.isGM) return isPlayedBy(actor, user);
  if (user.hasRole("GAMEMASTER")) return false;
  const ownership: Partial<Record<string, number>> = { ...actor.ownership, ...ownershipBefore(actor) };
  const isOwner = ({ id }: User.Implementation): boolean =>
    ownership[id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  return (
    user.character === actor ||
    (isOwner(user) && game.users.some((each) => each.hasRole("GAMEMASTER") && isOwner(each)))
  );
}

export function isPlayerCharacter(actor: AnyActor): boolean {
  return game.users.some((user) => isCharacterOf(actor, user));
}
