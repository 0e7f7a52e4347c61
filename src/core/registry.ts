import type { StoredLedger } from "../rules/ledger/contents.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { Ledger } from "../rules/ledger/ledger.ts";
import { createReader } from "../rules/ledger/reader.ts";
import type { AnyActor } from "./data/types.ts";
import type { EntryType } from "./entry-type.ts";
import type { ActorType, Game, ItemType } from "./game.ts";
import { selfCheck } from "./platform/self-check.ts";
import { SYSTEM_ID } from "./platform/system.ts";

// Where core finds the game that an actor, an item or an entry belongs to.

let games: readonly Game[] = [];
let entryTypes = new Map<string, EntryType>();
let reader = createReader([]);

/** Registers the games and every entry type. Of two entry types with one name, the later is used. */
export function registerGames(all: readonly Game[], coreEntries: readonly EntryType[]): void {
  const types = [...coreEntries, ...all.flatMap(({ entries }) => entries)];
  games = all;
  entryTypes = new Map(types.map((type) => [type.kind.name, type]));
  reader = createReader(types.map(({ kind }) => kind));
}

export function allGames(): readonly Game[] {
  return games;
}

/** The game that a new world plays. */
export function defaultGame(): Game {
  const [first] = games;
  if (!first) throw new Error("No game is registered.");
  return first;
}

/** The game that the world plays. It picks the tracker and what is offered, but actors of every game still work. */
export function currentGame(): Game {
  const chosen = selfCheck.game ?? game.settings.get(SYSTEM_ID, "game");
  return games.find(({ id }) => id === chosen) ?? defaultGame();
}

/** An actor's game. Undefined for the party, and for a type that a module added. */
export function gameOf({ type }: AnyActor): Game | undefined {
  return games.find(({ actors }) => type in actors);
}

export function actorTypeOf(actor: AnyActor): ActorType | undefined {
  return gameOf(actor)?.actors[actor.type];
}

export function gameOfItem({ type }: { type: string }): Game | undefined {
  return games.find(({ items }) => type in items);
}

export function itemTypeOf(item: { type: string }): ItemType | undefined {
  return gameOfItem(item)?.items[item.type];
}

/** The picture that a new actor or item of this type starts with, unless it is Foundry's. */
export function defaultPicture(type = ""): string | undefined {
  const owner = games.find(({ actors, items }) => type in actors || type in items);
  const hasOne = owner?.hasPictures ?? ["person", "party"].includes(type);
  return hasOne ? `systems/${SYSTEM_ID}/assets/defaults/${type}.svg` : undefined;
}

export function allEntryTypes(): EntryType[] {
  return [...entryTypes.values()];
}

export function entryTypeOf({ kind }: Entry): Partial<EntryType> {
  return entryTypes.get(kind) ?? {};
}

/** Reads an actor's `system.ledger`. `uuid` tells its own entries from inherited ones. */
export function parseLedger(uuid: string, stored: StoredLedger): Ledger {
  return new Ledger(uuid, stored, reader);
}
