import * as v from "valibot";
import { quote } from "../../../rules/input.ts";
import { deferredOption, type Parsed } from "../../../rules/options.ts";
import { refuse } from "../../../rules/refusal.ts";
import { findActor } from "../../data/actors.ts";
import { isBlank } from "../../data/characters.ts";
import type { ActorLike, AnyActor } from "../../data/types.ts";
import { owned } from "./permissions.ts";

/** Where a new character goes. */
export const DESTINATION_OPTIONS = v.object({
  /** A blank character to fill in. Without it, a new actor is created. */
  actor: deferredOption<ActorLike>(),
  /** For a GM: the id of the player who is to own a new actor. */
  player: deferredOption<string>(),
});
export type Destination = Parsed<typeof DESTINATION_OPTIONS>;

export function findBlank(wanted: ActorLike, type: string): AnyActor {
  const actor = owned(findActor(wanted));
  const { name } = actor;
  return actor.type === type && isBlank(actor) ? actor : refuse("notBlank", { name });
}

export async function createCharacter(data: Actor.CreateData, { player }: Destination): Promise<AnyActor> {
  if (!game.user.can("ACTOR_CREATE")) refuse("mayNotCreate");
  const owner =
    game.user.isGM && player
      ? (game.users.get(player) ?? refuse("unknownPlayer", { value: quote(player) }))
      : game.user;
  const ownership = {
    default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE,
    [owner.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
  };
  const actor =
    (await getDocumentClass("Actor").create({ ...data, ownership })) ?? refuse("notSaved", { name: data.name });
  if (!owner.isGM && !owner.character) await owner.update({ character: actor.id });
  return actor;
}
