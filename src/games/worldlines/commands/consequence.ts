import { command } from "../../../core/commands/support/command.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { draftConsequence } from "../../../rules/worldlines/follow-ups.ts";
import { ownedCheck } from "./support/checks.ts";

/** Notes the price of a check that fell short. */
export const consequence = command(async (id: string, text: string): Promise<void> => {
  const result = ownedCheck(id);
  const draft = draftConsequence(result, text);
  if (draft) await write(result.actor, draft);
});
