import { isBlank, partyMembers } from "./characters.ts";
import { isPlayedBy } from "./sharing.ts";
import type { AnyActor } from "./types.ts";

/** A player's characters in the world's game. */
export function playedBy(user: User.Implementation): AnyActor[] {
  return partyMembers().filter((actor) => isPlayedBy(actor, user));
}

/** The players who have no character in the world's game, or only a blank one that is not assigned to them. */
export function unseatedPlayers(): User.Stored[] {
  return game.users.filter(
    (user) => !!user.role && !user.isGM && playedBy(user).every((actor) => actor !== user.character && isBlank(actor)),
  );
}
