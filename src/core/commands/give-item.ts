import { LIMITS, requiredText } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { isCharacter } from "../data/characters.ts";
import { nextSort } from "../data/items.ts";
import { checkProse } from "../data/prose-limit.ts";
import { originOf } from "../data/skill-names.ts";
import { canHold } from "../data/stacks.ts";
import type { AnyActor } from "../data/types.ts";
import { itemTypeOf } from "../registry.ts";
import { editSheet } from "./edit-sheet.ts";
import type { WantedChanges } from "./support/item-changes.ts";

/** Gives an actor a copy of an item from a compendium, the directory or another character. */
export function giveItem(actor: AnyActor, item: Item.Implementation): Promise<Item.Implementation | undefined> {
  return editSheet(actor, () => giftChanges(actor, item));
}

/** What giving an item would change. */
export async function giftChanges(actor: AnyActor, item: Item.Implementation): Promise<WantedChanges> {
  if (!canHold(actor, item)) refuse("wrongItem", { name: actor.name, item: item.name });
  requiredText(item.name, "name", LIMITS.name);
  checkProse(String(foundry.utils.getProperty(item, "system.description")));
  const same = originOf(item) && actor.items.find((own) => own.type === item.type && originOf(own) === originOf(item));
  if (same) refuse("hasSkill", { name: actor.name, item: same.name });
  const type = itemTypeOf(item);
  if (type?.give) return type.give(actor, item);
  const source: Item.CreateData = item.pack ? game.items.fromCompendium(item) : item.toObject();
  // From another character it arrives as it is now, not as it started.
  const now = isCharacter(item.actor) ? item.system.toObject?.(false) : {};
  return { add: [{ ...source, sort: nextSort(actor), system: { ...source.system, ...now } }] };
}
