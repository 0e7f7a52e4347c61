import * as v from "valibot";
import { roundCommand } from "../../../../core/commands/support/command.ts";
import { undoEntry } from "../../../../core/commands/undo.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { parseOptions, wholeOption, type Given } from "../../../../rules/options.ts";
import { momentumOf } from "../../data/modes-of-play.ts";
import { encounterToMove, syncMomentum } from "../support/encounters.ts";

const OPTIONS = v.object({ step: wholeOption("phase", 0) });

/** Takes back phase `step`. A repeat finds that phase already gone, and does nothing. */
export const previousPhase = roundCommand(
  "step",
  (combat) => momentumOf(combat).step,
  async (where: CombatLike, given?: Given<typeof OPTIONS>): Promise<void> => {
    const { combat, party } = await encounterToMove(where);
    const { step, phases } = momentumOf(combat);
    const last = phases.at(-1);
    if (parseOptions(OPTIONS, given).step === step && last) await undoEntry(party, last.key);
    await syncMomentum(combat);
  },
);
