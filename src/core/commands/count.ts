import { LIMITS, wholeNumber } from "../../rules/input.ts";
import type { Typed } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import { Count } from "../../rules/table/stacks.ts";
import { findActor } from "../data/actors.ts";
import type { ActorLike } from "../data/types.ts";
import { findStack, type ItemLike } from "./give.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";
import { write } from "./support/transaction.ts";

async function writeCount(wanted: ActorLike, item: ItemLike, amount: { to: number } | { by: number }): Promise<void> {
  const actor = owned(findActor(wanted));
  const { id, name, free } = findStack(actor, item);
  const count = Math.max(0, free);
  const to = "to" in amount ? amount.to : count + amount.by;
  if (to < 0) refuse("notEnough", { item: name, count });
  if (wholeNumber(to, "quantity", 0, LIMITS.quantity) === count) return;
  await write(actor, Count.draft({ effects: [{ type: "quantity", id, name, ...amount }] }), { chat: false });
}

/** Adds to an item's quantity, or takes from it. Two of them from two tabs both count. */
export const count = command((actor: ActorLike, item: ItemLike, by: Typed) =>
  writeCount(actor, item, { by: wholeNumber(by, "quantity", -LIMITS.quantity, LIMITS.quantity) }),
);

/** Sets an item's quantity on an actor that is no character, and so has no `set`. */
export const setCount = command((actor: ActorLike, item: ItemLike, to: unknown) =>
  writeCount(actor, item, { to: wholeNumber(to, "quantity", 0, LIMITS.quantity) }),
);
