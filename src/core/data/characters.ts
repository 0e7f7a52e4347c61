import type { Entry } from "../../rules/ledger/entry.ts";
import { isUserAction } from "../../rules/ledger/history.ts";
import type { Checkpoint } from "../../rules/ledger/kinds.ts";
import { isAway } from "../../rules/table/requests.ts";
import type { Characters } from "../game.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { allGames, currentGame, entryTypeOf, gameOf } from "../registry.ts";
import { actorsOf, ledgerOf, partyLedger } from "./actors.ts";
import { isPlayedByUser, isPlayerCharacter } from "./sharing.ts";
import type { AnyActor } from "./types.ts";

/** How an actor's game treats its characters. Undefined when the actor is no character. */
export function charactersOf(actor: AnyActor): Characters | undefined {
  const characters = gameOf(actor)?.characters;
  return characters?.type === actor.type ? characters : undefined;
}

export function isCharacter(actor: AnyActor | null | undefined): actor is AnyActor {
  return !!actor && !!charactersOf(actor);
}

/** The players' characters in the world's game. Until any player has one, the GM's stand in. */
export function partyMembers(): AnyActor[] {
  const { characters } = currentGame();
  const all: AnyActor[] = actorsOf(characters.type).filter((actor) => !characters.isNpc?.(actor));
  const played = all.filter(isPlayerCharacter);
  return played.length ? played : all.filter((actor) => actor.visible);
}

/** The party's members who are not marked away. */
export function presentMembers(): AnyActor[] {
  return partyMembers().filter(({ uuid }) => !isAway(partyLedger(), uuid));
}

export function allCharacters(): AnyActor[] {
  return allGames().flatMap(({ characters }): AnyActor[] => actorsOf(characters.type));
}

export function myCharacters(): AnyActor[] {
  return allCharacters().filter(isPlayedByUser);
}

/** Whether any of these entries, or of those archived before them, is play that a blank character would not have. */
export function hasPlayed(checkpoint: Checkpoint | undefined, entries: readonly Entry[]): boolean {
  return !!checkpoint?.played || entries.some((entry) => isUserAction(entry) && !entryTypeOf(entry).keepsBlank);
}

/** Nothing has happened to it and nothing is filled in, so creation has nothing to overwrite. */
export function isBlank(actor: AnyActor): boolean {
  const { checkpoint, live } = ledgerOf(actor);
  if (actor.isToken || actor.pack || hasPlayed(checkpoint, live)) return false;
  return !!charactersOf(actor)?.creation?.isBlank(actor);
}

/** A game's ready-made characters. */
export async function readyMade({ creation }: Characters): Promise<AnyActor[]> {
  const documents: unknown[] = (await game.packs.get(`${SYSTEM_ID}.${creation?.pack}`)?.getDocuments()) ?? [];
  return documents.filter((actor) => actor instanceof Actor).filter(isCharacter);
}
