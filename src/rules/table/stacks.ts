import * as v from "valibot";
import { LIMITS } from "../input.ts";
import { kind, whole } from "../ledger/entry.ts";
import { numberKey, type Bounded } from "../ledger/replay.ts";

export const quantityEffects = v.tuple([
  v.object({
    type: v.literal("quantity"),
    id: v.string(),
    name: v.string(),
    to: v.optional(whole),
    by: v.optional(whole),
  }),
]);

/** Changes how many of an item an actor has, in any game. */
export const Count = kind("count", { effects: quantityEffects });

/** An item that is counted, and can change hands. */
export interface Counted {
  id: string;
  quantity: number;
}

/** The quantities of an actor's items, as numbers to replay. */
export function quantityNumbers(items: readonly Counted[]): [string, Bounded][] {
  return items.map(({ id, quantity }) => [
    numberKey({ type: "quantity", id }),
    { value: quantity, min: 0, max: LIMITS.quantity },
  ]);
}
