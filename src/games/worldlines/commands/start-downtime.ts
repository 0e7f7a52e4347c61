import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { findParty } from "../../../core/commands/support/party.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { ledgerOf } from "../../../core/data/actors.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { parseOptions, textOption, type Given } from "../../../rules/options.ts";
import { openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { draftDowntime } from "../../../rules/worldlines/downtime.ts";

const OPTIONS = v.object({ text: textOption("text") });

/** Opens a Downtime Phase, unless one is open. Resolves to its id. */
export const startDowntime = command(async (given?: Given<typeof OPTIONS>): Promise<string> => {
  requireGM();
  const { text } = parseOptions(OPTIONS, given);
  const party = await findParty();
  return idOf(openDowntime(ledgerOf(party)) ?? (await write(party, draftDowntime(ledgerOf(party), text))));
});
