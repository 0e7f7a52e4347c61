import { command } from "../../../core/commands/support/command.ts";
import { draftKill } from "../../../rules/range/choices.ts";
import { ownedRoll, writeFollowUp } from "./support/follow-ups.ts";

/** Takes the kill that a critical offers. */
export const kill = command(async (id: string): Promise<void> => {
  const action = ownedRoll(id);
  const draft = draftKill(action);
  if (!action.kill) await writeFollowUp(action, draft);
});
