import * as v from "valibot";
import { reference, type Entry } from "./entry.ts";

// Foundry expands dots in an update's keys, so a key has none.
const KEY = /^(\w[\w-]*)~\w+$/;

export function slotOf(key: string): string | undefined {
  return KEY.exec(key)?.[1];
}

/** The part of a key that no other entry shares. Topics about an entry are built from it. */
export function nonceOf(entry: { key: string }): string {
  return entry.key.slice(entry.key.indexOf("~") + 1);
}

/** A slot's id, `uuid#slot`. Entries compete only with those made under the same UUID. */
export function slotIdOf({ on, slot }: Pick<Entry, "on" | "slot">): string {
  return `${on}#${slot}`;
}

/** An entry's id, `uuid#key`, which finds it anywhere in the world. An action's id is its roll's. */
export function idOf({ on, key }: Pick<Entry, "on" | "key">): string {
  return `${on}#${key}`;
}

export function splitId(id: string): { on: string; key: string } {
  const cut = id.lastIndexOf("#");
  return { on: id.slice(0, Math.max(cut, 0)), key: id.slice(cut + 1) };
}

/** The ids and slot ids that an entry answers or needs. Most are on other actors. */
export function referencesOf({ about, needs = [] }: Pick<Entry, "about" | "needs">): string[] {
  return [about ?? "", ...needs].filter((id) => id.includes("#"));
}

/** Whether a UUID is that of an unlinked token's own actor. */
export function isTokenUuid(uuid: string): boolean {
  return uuid.includes(".Token.");
}

/** The UUID of the actor that an entry is aimed at, as an attack or first aid is. */
export function targetOf(entry: Entry & { target?: unknown }): string | undefined {
  return v.is(reference, entry.target) ? entry.target.uuid : undefined;
}
