import { command } from "../../../../core/commands/support/command.ts";
import { Transaction } from "../../../../core/commands/support/transaction.ts";
import { findActor } from "../../../../core/data/actors.ts";
import { findEntry, nameOf } from "../../../../core/data/secrets.ts";
import type { ActorLike } from "../../../../core/data/types.ts";
import { oneOf, quote } from "../../../../rules/input.ts";
import { draftFate } from "../../../../rules/range/combat/aftermath.ts";
import { Aftermath, Fate, FATES } from "../../../../rules/range/combat/kinds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { isWaiting, offerOfFate } from "../../data/offers.ts";

/** Decides what becomes of a survivor. Any player decides for the party. */
export const decideFate = command(async (id: string, survivor: ActorLike, wanted: Fate["fate"]): Promise<void> => {
  const { actor: party, ledger, entry } = findEntry(id);
  if (!Aftermath.is(entry)) refuse("unknownAction", { value: quote(id) });
  if (ledger.standing(entry) !== "live") refuse("undone");
  const fate = oneOf(wanted, "fate", FATES);
  // A survivor whose actor is gone can still be named by its UUID.
  const foe =
    entry.survivors.find(({ uuid }) => uuid === survivor) ??
    entry.survivors.find(({ uuid }) => uuid === findActor(survivor).uuid) ??
    refuse("notSurvivor", { name: nameOf(findActor(survivor)) });
  const draft = draftFate(ledger, entry, foe, fate);
  if (!draft) return;

  const transaction = new Transaction();
  const made = transaction.add(party, draft);
  const offer = Fate.is(made) ? offerOfFate(made, party.name, transaction.ledgers) : undefined;
  if (isWaiting(offer) && offer.recipient.isOwner) transaction.add(offer.recipient, offer.draft, { chat: false });
  await transaction.commit();
});
