import { command } from "../../../core/commands/support/command.ts";
import { findParty } from "../../../core/commands/support/party.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { partyLedger } from "../../../core/data/actors.ts";
import { openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { draftDowntimeClose } from "../../../rules/worldlines/downtime.ts";
import { activityLines } from "../data/text.ts";

/** Closes the Downtime Phase, and posts what everyone did in it. */
export const endDowntime = command(async (): Promise<void> => {
  requireGM();
  const downtime = openDowntime(partyLedger());
  if (!downtime) return;
  await write(await findParty(), draftDowntimeClose(downtime), { lines: activityLines(downtime) });
});
