import { sameName } from "../../rules/names.ts";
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

/** The `sort` that puts a new item last on an actor's sheet. */
export function nextSort(actor: AnyActor): number {
  return Math.max(0, ...actor.items.map(({ sort }) => sort)) + 1000;
}
