import * as v from "valibot";
import { causedTick, CLOCK_OPTION } from "../../../core/commands/support/clocks.ts";
import { command } from "../../../core/commands/support/command.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { t } from "../../../core/platform/language.ts";
import { parseOptions, type Given } from "../../../rules/options.ts";
import { draftConsequence, firstConsequence } from "../../../rules/worldlines/follow-ups.ts";
import { ownedCheck } from "./support/checks.ts";

const OPTIONS = v.object({ clock: CLOCK_OPTION });

/** Notes the price of a check that fell short. It ticks one clock at most, however often it is reworded. */
export const consequence = command(async (id: string, text: string, given?: Given<typeof OPTIONS>): Promise<void> => {
  const { clock } = parseOptions(OPTIONS, given);
  const result = ownedCheck(id);
  const draft = draftConsequence(result, text);
  const transaction = new Transaction();
  const entry = draft && transaction.add(result.actor, draft);
  const cause = firstConsequence(result) ?? entry;
  if (cause) causedTick(clock, result.actor, t("Field.consequence"))(transaction, cause);
  await transaction.commit();
});
