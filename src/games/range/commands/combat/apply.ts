import { command } from "../../../../core/commands/support/command.ts";
import { Transaction } from "../../../../core/commands/support/transaction.ts";
import { ledgerOf } from "../../../../core/data/actors.ts";
import { draftApply } from "../../../../rules/range/combat/release.ts";
import { rollAction } from "../../data/rolls.ts";
import { findUnresolved } from "../support/fights.ts";
import { updateOffer } from "../support/offers.ts";

/** Lands an action that no round will release. */
export const apply = command(async (id: string): Promise<void> => {
  const found = findUnresolved(id);
  if (!found) return;
  const { actor, entry } = found;
  const ledger = ledgerOf(actor);
  const action = rollAction(actor, ledger.root(entry));
  const transaction = new Transaction();
  const release = transaction.add(actor, draftApply(ledger, entry, action));
  if (action) updateOffer(transaction, action, release);
  await transaction.commit();
});
