import { command } from "../../../core/commands/support/command.ts";
import { findParty } from "../../../core/commands/support/party.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { draftSetbackEnd } from "../../../rules/range/setbacks.ts";
import { refuse } from "../../../rules/refusal.ts";
import { findSetback } from "../data/setbacks.ts";

/** Gives up the retry that a solved twist allows. */
export const dropRetry = command(async (id: string): Promise<void> => {
  const setback = findSetback(id);
  owned(setback.action.actor);
  if (!setback.end) refuse("unsolved");
  if (!setback.finished) await write(await findParty(), draftSetbackEnd(setback, "dropped"), { chat: false });
});
