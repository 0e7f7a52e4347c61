import type { PendingWrites } from "../../../../core/commands/support/pending-writes.ts";
import { addUndo } from "../../../../core/commands/support/undoing.ts";
import { nameOf } from "../../../../core/data/secrets.ts";
import type { Located } from "../../../../core/data/types.ts";
import type { Entry } from "../../../../rules/ledger/entry.ts";
import { Kill } from "../../../../rules/range/combat/kinds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { isWaiting, offerOf } from "../../data/offers.ts";
import { actionOf, rollAction, type RollAction } from "../../data/rolls.ts";

/** After a transaction changes a roll: accepts its offer at once for an owner, or takes back one that no longer holds. */
export function updateOffer(
  writes: PendingWrites,
  { actor, roll }: Pick<RollAction, "actor" | "roll">,
  cause: Entry,
): void {
  if (!roll.target) return;
  const current = (): ReturnType<typeof offerOf> => offerOf(actionOf(actor, roll, writes.ledgers), writes.ledgers);
  const before = current();
  if (before?.accepted && (!before.earned || Kill.is(cause))) {
    if (!before.recipient.isOwner) refuse("alreadyAccepted", { name: nameOf(before.recipient) });
    addUndo(writes, before.recipient, before.accepted);
  }
  const offer = current();
  if (!isWaiting(offer) || !offer.recipient.isOwner) return;
  // On the actor that was clicked for, it is part of that entry and is undone with it.
  const riding = cause.on === offer.recipient.uuid ? { of: cause.key, rider: true as const } : {};
  writes.add(offer.recipient, { ...offer.draft, ...riding });
}

/** After a correction is undone, applies again the hit or first aid that it had taken back. */
export function restoreOffer(writes: PendingWrites, { actor, ledger, entry }: Located): void {
  const action = rollAction(actor, ledger.root(entry));
  if (action) updateOffer(writes, action, action.roll);
}
