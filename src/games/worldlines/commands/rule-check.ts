import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { flagOption, parseOptions, textOption, type Given } from "../../../rules/options.ts";
import { DIFFICULTY_OPTIONS } from "../../../rules/worldlines/difficulty.ts";
import { draftCheckRuling } from "../../../rules/worldlines/follow-ups.ts";
import { ownedCheck } from "./support/checks.ts";
import { writeCheckChange } from "./support/damage.ts";

const OPTIONS = v.object({
  ...DIFFICULTY_OPTIONS.entries,
  sum: flagOption("sum"),
  veto: flagOption("veto"),
  failure: flagOption("failure"),
  text: textOption("reason"),
});

/** The GA changes a check's TD, adds or vetoes its lent die, or rules it a failure. */
export const ruleCheck = command(async (id: string, given?: Given<typeof OPTIONS>): Promise<void> => {
  requireGM();
  const result = ownedCheck(id);
  const draft = draftCheckRuling(result, parseOptions(OPTIONS, given));
  if (draft) await writeCheckChange(result, draft);
});
