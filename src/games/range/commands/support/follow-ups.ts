import type { CausedTick } from "../../../../core/commands/support/clocks.ts";
import { owned } from "../../../../core/commands/support/permissions.ts";
import { Transaction } from "../../../../core/commands/support/transaction.ts";
import type { Draft } from "../../../../rules/ledger/entry.ts";
import { draftUndo } from "../../../../rules/ledger/undo.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { findRoll, type RollAction } from "../../data/rolls.ts";
import { updateOffer } from "./offers.ts";

/** A roll on an actor that the user owns. One that a copy inherited cannot be acted on. */
export function ownedRoll(id: string): RollAction {
  const action = findRoll(id);
  owned(action.actor);
  return action.ledger.owns(action.roll) ? action : refuse("inherited");
}

/** Writes a follow-up. One that changes what the helpers achieved first lifts their seal. */
export async function writeFollowUp(
  action: RollAction,
  draft: Draft,
  { unseal, tick }: { unseal?: boolean; tick?: CausedTick } = {},
): Promise<void> {
  const transaction = new Transaction();
  if (unseal && action.seal) transaction.add(action.actor, draftUndo(action.ledger, action.seal));
  const entry = transaction.add(action.actor, draft);
  updateOffer(transaction, action, entry);
  tick?.(transaction, entry);
  await transaction.commit();
}
