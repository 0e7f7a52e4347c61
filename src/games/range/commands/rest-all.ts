import { command } from "../../../core/commands/support/command.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { partyLedger } from "../../../core/data/actors.ts";
import { refuse } from "../../../rules/refusal.ts";
import { isAway, isClosed } from "../../../rules/table/requests.ts";
import { addJoin, adventurersIn, commitWithExposure, findRest } from "./support/party-rests.ts";

/** The GM takes a party rest for every member who has not, and is not away. */
export const restAll = command(async (id: string): Promise<void> => {
  requireGM();
  const rest = findRest(id);
  if (isClosed(partyLedger(), rest)) refuse("callClosed");
  const transaction = new Transaction();
  for (const actor of adventurersIn(rest))
    if (!isAway(partyLedger(), actor.uuid)) await addJoin(transaction, actor, rest);
  await commitWithExposure(transaction, adventurersIn(rest), rest);
});
