import { refuse } from "../../../rules/refusal.ts";
import type { Destination } from "../../commands/support/creation.ts";
import { isBlank, myCharacters } from "../../data/characters.ts";
import type { AnyActor } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import { currentGame } from "../../registry.ts";
import { noneOption, select, type Field } from "./fields.ts";
import type { Values } from "./values.ts";

// Where a new character goes: into a player's blank actor, or into a new one.

/** A player's own blank actor. Undefined means that a new actor will be created. */
export function blankToFill(): AnyActor | undefined {
  const blank = game.user.isGM
    ? undefined
    : myCharacters().find((actor) => actor.type === currentGame().characters.type && isBlank(actor));
  return blank ?? (game.user.can("ACTOR_CREATE") ? undefined : refuse("mayNotCreate"));
}

export function playerField(): Field | undefined {
  const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ value: id, label: name }));
  return game.user.isGM && players.length
    ? select("player", t("Creation.player"), [noneOption(), ...players])
    : undefined;
}

export function destinationOf(values: Values, blank?: AnyActor): Destination {
  return { actor: blank, player: values.optional("player") };
}
