import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { parseOptions, textOption, type Given } from "../../../rules/options.ts";
import { draftRuling } from "../../../rules/range/corrections.ts";
import { ownedRoll, writeFollowUp } from "./support/follow-ups.ts";

const OPTIONS = v.object({ text: textOption("reason") });

/** The GM rules a roll a success or a failure, whatever its dice and choice. */
export const overrule = command(
  async (id: string, outcome: "success" | "failure", given?: Given<typeof OPTIONS>): Promise<void> => {
    requireGM();
    const { text } = parseOptions(OPTIONS, given);
    const rule = async (): Promise<void> => {
      const action = ownedRoll(id);
      if (action.ruling && action.ruling.outcome === outcome) return;
      await writeFollowUp(action, draftRuling(action, action.actor.system.now, outcome, text));
    };
    await rule();
    // A choice made a moment earlier took the slot, so the ruling goes on top of it.
    const after = ownedRoll(id);
    if (!after.ruling && after.outcome !== "undone") await rule();
  },
);
