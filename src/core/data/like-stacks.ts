import { LIMITS } from "../../rules/input.ts";
import type { ItemSource } from "../../rules/table/sheet-edits.ts";
import { effectTerms } from "../platform/generation.ts";
import { itemTypeOf } from "../registry.ts";
import { ledgerOf } from "./actors.ts";
import { stacksOf } from "./stacks.ts";
import type { AnyActor } from "./types.ts";

// Whether an item that changes hands is added to a stack that its recipient has.

/** What makes two stacks the same thing: all but their quantity, with wear and ammunition as they are now. */
export function likenessOf(item: Item.Implementation): Pick<ItemSource, "name" | "type"> {
  const { name, type, img } = item;
  const unmade = itemTypeOf(item)?.counted?.madeBy && { madeBy: "" };
  const effects = item.effects.map((effect) => [effect.name, effect.disabled, effectTerms(effect)]);
  const likeness = { name, type, img, effects, system: { ...item.system.toObject?.(false), quantity: 0, ...unmade } };
  return likeness;
}

/** The id of a stack of the same thing that has room. Never one that undoing a crafting would take away. */
export function stackToJoin(to: AnyActor, item: Item.Implementation, quantity: number): string | undefined {
  return stacksOf(to).find(
    (stack) =>
      JSON.stringify(likenessOf(stack.item)) === JSON.stringify(likenessOf(item)) &&
      stack.free + quantity <= LIMITS.quantity &&
      !ledgerOf(to).get(itemTypeOf(item)?.counted?.madeBy?.(stack.item)),
  )?.id;
}
