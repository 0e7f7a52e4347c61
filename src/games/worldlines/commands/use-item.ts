import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { transact, Transaction } from "../../../core/commands/support/transaction.ts";
import { ledgerOf } from "../../../core/data/actors.ts";
import { acceptanceHide, findOffering, usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike, AnyActor, Located } from "../../../core/data/types.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { deferredOption, parseOptions, type Given } from "../../../rules/options.ts";
import { refuse } from "../../../rules/refusal.ts";
import { Healing } from "../../../rules/worldlines/kinds.ts";
import { draftHealed, draftHealing } from "../../../rules/worldlines/weapons.ts";
import { findWorldliner } from "../data/actors.ts";
import { knownName } from "../data/damage-offers.ts";
import { healingOffer } from "../data/healing.ts";
import { targetReference } from "../data/targets.ts";
import { addAcceptance } from "./support/damage.ts";

const OPTIONS = v.object({ target: deferredOption<ActorLike>() });

function addHealed(
  transaction: Transaction,
  patient: AnyActor,
  { actor, ledger, entry }: Located,
  chat: boolean,
): void {
  if (!Healing.is(entry)) refuse("noOffer");
  const draft = draftHealed(entry, knownName(actor, ledger, entry));
  addAcceptance(transaction, patient, draft, acceptanceHide(ledger, entry), chat);
}

/** Uses up one healing item, by default on whoever carries it. Resolves to its id. On someone else it is an offer. */
export const useItem = command(
  async (wanted: ActorLike, item: string, given?: Given<typeof OPTIONS>): Promise<string> => {
    const actor = owned(findWorldliner(wanted));
    const target = findWorldliner(parseOptions(OPTIONS, given).target ?? actor);
    const { hide } = usuallyHidden(actor);
    const known = targetReference(target, hide);
    const patient = target === actor ? undefined : { now: { ...target.system.now, name: known.name }, target: known };
    const transaction = new Transaction();
    const entry = transaction.add(actor, { ...draftHealing(actor.system.now, ledgerOf(actor), item, patient), hide });
    if (patient && target.isOwner)
      addHealed(transaction, target, { actor, ledger: transaction.ledgers(actor), entry }, false);
    await transaction.commit();
    return idOf(ledgerOf(actor).inSlot(entry.slot) ?? entry);
  },
);

/** The `accept` command, for a healing. A repeat does nothing. */
export async function acceptHealing(id: string): Promise<void> {
  const found = findOffering(id);
  const { patient, healed } = healingOffer(found) ?? refuse("noOffer");
  owned(patient);
  if (healed) return;
  await transact((transaction) => addHealed(transaction, patient, found, true));
}
