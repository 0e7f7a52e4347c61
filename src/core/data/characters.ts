import type { AdventurerActor } from "../../games/range/data/actors.ts";
import type { WorldlinerActor } from "../../games/worldlines/data/actors.ts";
import { isUserAction } from "../../rules/ledger/history.ts";
import { currentGame } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { actorsOf, isActor, ledgerOf, type AnyActor } from "./actors.ts";
import { isItem } from "./items.ts";
import { isPlayedByUser, isPlayerCharacter } from "./sharing.ts";

export type Character = AdventurerActor | WorldlinerActor;

export function characterType(): "adventurer" | "worldliner" {
  return currentGame() === "range" ? "adventurer" : "worldliner";
}

export function isCharacter(actor: AnyActor | null | undefined): actor is Character {
  return isActor(actor, "adventurer") || isActor(actor, "worldliner");
}

/** The players' characters in the world's game. Until any player has one, the GM's stand in. */
export function partyMembers(): Character[] {
  const all: Character[] =
    currentGame() === "range" ? actorsOf("adventurer") : actorsOf("worldliner").filter(({ system }) => !system.npc);
  const played = all.filter(isPlayerCharacter);
  return played.length ? played : all.filter((actor) => actor.visible);
}

export function myCharacters(): Character[] {
  return [...actorsOf("adventurer"), ...actorsOf("worldliner")].filter(isPlayedByUser);
}

/** Nothing has happened to it and nothing is filled in, so creation has nothing to overwrite. */
export function isBlank(actor: Character): boolean {
  if (actor.isToken || actor.pack || ledgerOf(actor).live.some(isUserAction)) return false;
  if (isActor(actor, "adventurer"))
    return actor.system.now.skills.every(({ role, level }) => role === "wealth" || level === 0);
  const { skills, equipment, npc } = actor.system.now;
  return !npc && !equipment.length && skills.every(({ trait, bonus }) => trait !== "intellect" && !bonus);
}

/** The GM's own races and trainings, then those of every compendium that the user can see. */
export async function origins(): Promise<Item.OfType<"origin">[]> {
  const found: unknown[] = [...game.items.contents];
  for (const pack of game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible)) {
    const wanted = pack.index.filter((entry) => "type" in entry && entry.type === "origin");
    found.push(...(await Promise.all(wanted.map(({ _id }) => pack.getDocument(_id)))));
  }
  return found.filter((item) => item instanceof Item).filter((item) => isItem(item, "origin"));
}

export async function readyMade(type: string = characterType()): Promise<Character[]> {
  const documents: unknown[] = (await game.packs.get(`${SYSTEM_ID}.${type}s`)?.getDocuments()) ?? [];
  return documents.filter((actor) => actor instanceof Actor).filter(isCharacter);
}
