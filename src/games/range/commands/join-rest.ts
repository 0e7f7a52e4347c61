import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { listOption, parseOptions, type Given } from "../../../rules/options.ts";
import { answerOf, requireAsked } from "../../../rules/table/requests.ts";
import { findAdventurer } from "../data/actors.ts";
import { addJoin, commitWithExposure, findRest } from "./support/party-rests.ts";

const OPTIONS = v.object({ keep: listOption<string>("wounds") });

/** Takes a party rest for one character. */
export const joinRest = command(async (wanted: ActorLike, id: string, given?: Given<typeof OPTIONS>): Promise<void> => {
  const { keep } = parseOptions(OPTIONS, given);
  const actor = owned(findAdventurer(wanted));
  const rest = findRest(id);
  if (answerOf(ledgerOf(actor), rest)) return;
  requireAsked(partyLedger(), rest, actor);
  const transaction = new Transaction();
  await addJoin(transaction, actor, rest, keep);
  await commitWithExposure(transaction, [actor], rest);
});
