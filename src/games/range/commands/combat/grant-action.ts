import { command } from "../../../../core/commands/support/command.ts";
import { requireGM } from "../../../../core/commands/support/permissions.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { ledgerOf } from "../../../../core/data/actors.ts";
import type { ActorLike } from "../../../../core/data/types.ts";
import { draftGrant } from "../../../../rules/range/combat/actions.ts";
import { findAdventurer } from "../../data/actors.ts";
import { runningFight } from "../support/fights.ts";

/** The GM allows a character one more action in this round. */
export const grantAction = command(async (wanted: ActorLike): Promise<void> => {
  requireGM();
  const actor = findAdventurer(wanted);
  const draft = draftGrant(ledgerOf(actor), runningFight(actor).round);
  if (draft) await write(actor, draft);
});
