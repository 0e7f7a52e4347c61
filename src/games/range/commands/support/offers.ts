import type { Transaction } from "../../../../core/commands/support/transaction.ts";
import { addUndo } from "../../../../core/commands/support/undoing.ts";
import type { Entry } from "../../../../rules/ledger/entry.ts";
import { Kill } from "../../../../rules/range/combat/kinds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { isWaiting, offerOf } from "../../data/offers.ts";
import { actionOf, type RollAction } from "../../data/rolls.ts";

/** After a transaction changes a roll: accepts its offer at once for an owner, or takes back one that no longer holds. */
export function updateOffer(
  transaction: Transaction,
  { actor, roll }: Pick<RollAction, "actor" | "roll">,
  cause: Entry,
): void {
  if (!roll.target) return;
  const current = (): ReturnType<typeof offerOf> =>
    offerOf(actionOf(actor, roll, transaction.ledgers), transaction.ledgers);
  const before = current();
  if (before?.accepted && (!before.earned || Kill.is(cause))) {
    if (!before.recipient.isOwner) refuse("alreadyAccepted", { name: before.recipient.name });
    addUndo(transaction, before.recipient, before.accepted);
  }
  const offer = current();
  if (!isWaiting(offer) || !offer.recipient.isOwner) return;
  // On the actor that was clicked for, it is part of that entry and is undone with it.
  const riding = cause.on === offer.recipient.uuid ? { of: cause.key, rider: true as const } : {};
  transaction.add(offer.recipient, { ...offer.draft, ...riding });
}
