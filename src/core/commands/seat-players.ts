import { quote } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { playedBy, unseatedPlayers } from "../data/players.ts";
import { currentGame } from "../registry.ts";
import { command } from "./support/command.ts";
import { createMissing } from "./support/create-missing.ts";
import { requireGM } from "./support/permissions.ts";

/** Every tab derives the same id for a player's actor. One that is taken, such as by an actor given away, is passed over. */
function freeId(user: string, type: string, count = 0): string {
  const id = count + type.slice(0, 2) + user.slice(`${count}`.length + 2);
  return game.actors.has(id) || game.actors.invalidDocumentIds.has(id) ? freeId(user, type, count + 1) : id;
}

/** Gives a blank character to each player who has none, or to the one with this id, and assigns it to them. */
export const seatPlayers = command(async (player?: string): Promise<void> => {
  requireGM();
  if (player !== undefined && !game.users.has(player)) refuse("unknownPlayer", { value: quote(player) });
  const { type } = currentGame().characters;
  for (const user of game.users) {
    const { id, name } = user;
    // Asked afresh for each, since another tab may be seating them too.
    if ((player ?? id) !== id || !unseatedPlayers().includes(user)) continue;
    const _id = playedBy(user)[0]?.id ?? freeId(id, type);
    const ownership = { [id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    await createMissing("Actor", game.actors, [{ _id, name, type, ownership }]);
    await user.update({ character: _id });
  }
});
