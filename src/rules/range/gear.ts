import { previewEffects, storedEffects, type Replay } from "../ledger/replay.ts";
import { refuse } from "../refusal.ts";
import { canWear, type Gear } from "./adventurer.ts";
import type { Effect } from "./effects.ts";

// What a hard success takes from a piece of gear, a supply or a contact.

export function gearPrice(gear: Gear): Effect {
  const { id, name, kind, quantity } = gear;
  if (!canWear(gear)) refuse("broken", { item: name });
  if (kind !== "gear") return { type: "quantity", id, name, by: -1 };
  return { type: "wear", id, name, by: 1, ...(quantity > 1 && { stack: true }) };
}

/** Refuses a price from an item that the round will have used up or broken by then. */
export function requireLeft({ numbers, ledger }: Pick<Replay, "numbers" | "ledger">, [price]: readonly Effect[]): void {
  if (price?.type !== "quantity" && (price?.type !== "wear" || price.stack)) return;
  const landed = previewEffects(numbers, [...ledger.held().flatMap(storedEffects), price]).at(-1);
  if (!landed?.by) refuse("broken", { item: price.name });
}

/** Whether one more wear breaks the one in use, and leaves a fresh one to take its place. */
export function breaksOneOfStack({ wear, maxWear, quantity }: Pick<Gear, "wear" | "maxWear" | "quantity">): boolean {
  return quantity > 1 && wear + 1 >= maxWear;
}
