import { repeatedName } from "../../rules/names.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { ledgerOf } from "./actors.ts";
import { charactersOf } from "./characters.ts";
import type { AnyActor } from "./types.ts";

/** The part of a ready-made character's data that has names in it. The compendium's are English. */
export interface ReadyMadeData {
  system: object;
  items: Item.Source[];
}

/** Renames the skills of one type by their `origin`, unless that would give two of them one name. */
export function renamedSkills(items: Item.Source[], type: string, names: ReadonlyMap<unknown, string>): Item.Source[] {
  const renamed = items.map((item) => {
    const name = item.type === type && names.get(Reflect.get(item.system, "origin"));
    return name ? { ...item, name } : item;
  });
  return repeatedName(renamed.filter((item) => item.type === type)) ? items : renamed;
}

/** A ready-made character's data, with the names that a character made in this world would have. */
export function inWorldNames(actor: AnyActor): ReadyMadeData {
  const { system, items } = actor.toObject();
  return charactersOf(actor)?.creation?.rename?.({ system, items }) ?? { system, items };
}

/** Whether an actor comes straight from its game's compendium of ready-made characters. */
export function isReadyMade(actor: AnyActor): boolean {
  const { compendiumSource, duplicateSource } = actor._stats;
  const pack = `Compendium.${SYSTEM_ID}.${charactersOf(actor)?.creation?.pack}.`;
  return !!compendiumSource?.startsWith(pack) && !duplicateSource && !ledgerOf(actor).entries.length;
}
