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

/** Whether one more wear breaks the one in use, and leaves a fresh one to take its place. */
export function breaksOneOfStack({ wear, maxWear, quantity }: Pick<Gear, "wear" | "maxWear" | "quantity">): boolean {
  return quantity > 1 && wear + 1 >= maxWear;
}
