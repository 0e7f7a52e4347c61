import { findEntry, type AdventurerActor } from "../../../../core/data/actors.ts";
import { isWaiting, offerOf, offerOfFate, offersTo } from "../../data/offers.ts";
import { actionOf, rollAction, type RollAction } from "../../data/rolls.ts";
import type { Entry } from "../../../../rules/ledger/entry.ts";
import { Fate, Kill } from "../../../../rules/range/combat/kinds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { write, type Transaction } from "../../../../core/commands/support/transaction.ts";
import { owned } from "../../../../core/commands/support/permissions.ts";
import { addUndo } from "../../../../core/commands/support/undoing.ts";

/** After a click changes a roll: accepts its offer at once for an owner, or takes back one that no longer holds. */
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

export async function accept(id: string): Promise<void> {
  const { actor, ledger, entry } = findEntry(id);
  const action = rollAction(actor, entry);
  const fate = Fate.is(entry) && ledger.standing(entry) === "live" ? offerOfFate(entry, actor.name) : undefined;
  const offer = (action ? offerOf(action) : fate) ?? refuse("noOffer");
  owned(offer.recipient);
  if (offer.accepted) return;
  if (!offer.earned) refuse("noOffer");
  await write(offer.recipient, offer.draft ?? refuse("offerLapsed", { name: offer.recipient.name }));
}

/** A long rest heals only what is stabilised, so first aid that is waiting must not miss it. */
export async function acceptFirstAid(patient: AdventurerActor): Promise<void> {
  // One at a time: an accepted offer makes another for the same wound lapse.
  for (const action of offersTo(patient)) if (isWaiting(offerOf(action))) await accept(action.id);
}
