import { owned } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { findOffering, nameOf } from "../../../core/data/secrets.ts";
import { Fate } from "../../../rules/range/combat/kinds.ts";
import { refuse } from "../../../rules/refusal.ts";
import type { AdventurerActor } from "../data/actors.ts";
import { isWaiting, offerOf, offerOfFate, offersTo } from "../data/offers.ts";
import { rollAction } from "../data/rolls.ts";

/** The target's owner accepts first aid, a hit made outside a round, or a survivor's death. */
export async function acceptOffer(id: string): Promise<void> {
  const { actor, ledger, entry } = findOffering(id);
  const action = rollAction(actor, entry);
  const fate = Fate.is(entry) && ledger.standing(entry) === "live" ? offerOfFate(entry, actor.name) : undefined;
  const offer = (action ? offerOf(action) : fate) ?? refuse("noOffer");
  owned(offer.recipient);
  if (offer.accepted) return;
  if (!offer.earned) refuse("noOffer");
  await write(offer.recipient, offer.draft ?? refuse("offerLapsed", { name: nameOf(offer.recipient) }));
}

/** Accepts all first aid that waits for a patient. A long rest does this first, since it heals only stabilised wounds. */
export async function acceptFirstAid(patient: AdventurerActor): Promise<void> {
  // One at a time: an accepted offer makes another for the same wound lapse.
  for (const action of offersTo(patient)) if (isWaiting(offerOf(action))) await acceptOffer(action.id);
}
