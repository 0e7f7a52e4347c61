import { sameName } from "../../rules/names.ts";
import type { Replay } from "../../rules/ledger/replay.ts";
import type { Counted } from "../../rules/table/stacks.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { itemTypeOf } from "../registry.ts";
import type { AnyActor } from "./types.ts";

export function isItem<Type extends Item.SubType>(
  item: Item.Implementation | undefined,
  type: Type,
): item is Item.OfType<Type> {
  return item?.type === type;
}

/** An actor's items of one type, in their sheet's order. */
export function itemsOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): Item.OfType<Type>[] {
  const items: Item.Implementation[] = actor.items.contents;
  return items.sort((a, b) => a.sort - b.sort).filter((item) => isItem(item, type));
}

/** An actor's items of this type and name, in any letter case. */
export function itemsNamed(actor: Actor.Implementation, type: string, name: string): Item.Implementation[] {
  return actor.items.filter((item) => item.type === type && sameName(item.name, name));
}

/** An item as the rules know it. */
export function idAndName(item: { id: string | null; name: string }): { id: string; name: string } {
  return { id: item.id ?? "", name: item.name };
}

/** An actor's items that have a quantity, in their sheet's order. */
export function countedItems(actor: Actor.Implementation): Item.Implementation[] {
  const items: Item.Implementation[] = actor.items.contents;
  return items.filter((item) => itemTypeOf(item)?.counted).sort((a, b) => a.sort - b.sort);
}

export function startingQuantities(actor: Actor.Implementation): Counted[] {
  return countedItems(actor).map(({ id, _source }) => ({ id: id ?? "", quantity: Object(_source.system).quantity }));
}

/** Prepares each item's `quantity` as the replay leaves it. */
export function prepareQuantities(actor: Actor.Implementation, replay: Pick<Replay, "value">): void {
  for (const { id, system } of countedItems(actor))
    Object.assign(system, { quantity: replay.value("quantity", id ?? "") ?? 0 });
}

export const EMPTIED_FLAG = `flags.${SYSTEM_ID}.emptied`;

/** Whether a trade took the last of this item. No list shows it. Deleting it could lose what another tab has just added to it. */
export function isEmptied(item: Item.Implementation | undefined): boolean {
  return !!item && !!foundry.utils.getProperty(item, EMPTIED_FLAG) && !Object(item.system).quantity;
}

/** The `sort` that puts a new item last on an actor's sheet. */
export function nextSort(actor: AnyActor): number {
  return Math.max(0, ...actor.items.map(({ sort }) => sort)) + 1000;
}
