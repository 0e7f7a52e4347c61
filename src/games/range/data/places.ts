import { idAndName, isItem } from "../../../core/data/items.ts";
import { findByName, quote } from "../../../rules/input.ts";
import type { RestPlace } from "../../../rules/range/recovery.ts";
import { refuse } from "../../../rules/refusal.ts";

/** The places in the Items directory that this user can see. */
export function knownPlaces(): RestPlace[] {
  const items: Item.Implementation[] = game.items.contents;
  return items.flatMap((item) => {
    if (!isItem(item, "place") || !item.visible) return [];
    return { ...idAndName(item), sheltered: item.system.sheltered, corruption: item.system.corruption };
  });
}

/** Finds a place by its item, id or name. */
export function findPlace(wanted: { id: string | null } | string): RestPlace {
  const key = typeof wanted === "object" ? wanted?.id : wanted;
  return findByName(knownPlaces(), key) ?? refuse("unknownPlace", { value: quote(key ?? wanted) });
}
