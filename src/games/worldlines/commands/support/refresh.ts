import type { Posting } from "../../../../core/commands/support/pending-writes.ts";
import { transact, type Transaction } from "../../../../core/commands/support/transaction.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import type { Draft } from "../../../../rules/ledger/entry.ts";
import { draftRefresh, withFullEnergy } from "../../../../rules/worldlines/energy.ts";
import type { Worldliner } from "../../../../rules/worldlines/worldliner.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { refreshesDue } from "../../data/refreshes.ts";

/** The character as they are once a refresh that is due has been taken. */
export function refreshed(actor: WorldlinerActor): Worldliner {
  return refreshesDue(actor).length ? withFullEnergy(actor.system.now) : actor.system.now;
}

/** Adds the Energy refreshes that are due. Spending calls it first, since a later refresh would wipe out what was spent. */
export function addRefresh(transaction: Transaction, actor: WorldlinerActor, combat?: AnyCombat): void {
  for (const phase of refreshesDue(actor, combat)) {
    const draft = draftRefresh(actor.system.now, phase);
    if (draft) transaction.add(actor, draft, { chat: false });
  }
}

/** Writes an entry that changes Energy, after the refreshes that are due. */
export function writeAfterRefresh(actor: WorldlinerActor, draft: Draft | undefined, posting?: Posting): Promise<void> {
  return transact((transaction) => {
    addRefresh(transaction, actor);
    if (draft) transaction.add(actor, draft, posting);
  });
}
