import { LIMITS } from "../input.ts";
import { numberKey, type Bounded } from "../ledger/replay.ts";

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
