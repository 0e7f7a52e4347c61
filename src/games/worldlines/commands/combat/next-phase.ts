import * as v from "valibot";
import { roundCommand } from "../../../../core/commands/support/command.ts";
import { Transaction } from "../../../../core/commands/support/transaction.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { wholeNumber } from "../../../../rules/input.ts";
import { deferredOption, parseOptions, type Given, type Typed } from "../../../../rules/options.ts";
import { draftRefresh } from "../../../../rules/worldlines/energy.ts";
import { Phase } from "../../../../rules/worldlines/kinds.ts";
import { draftPhase } from "../../../../rules/worldlines/momentum-drafts.ts";
import { isRefreshPhase } from "../../../../rules/worldlines/momentum.ts";
import { momentumOf, teamsOf } from "../../data/modes-of-play.ts";
import { encounterToMove, syncMomentum } from "../support/encounters.ts";

const OPTIONS = v.object({ step: deferredOption<Typed>() });

/** Moves on from phase `step`. A repeat finds that phase already left, and does nothing. */
export const nextPhase = roundCommand(
  "step",
  (combat) => momentumOf(combat).step,
  async (where: CombatLike, given?: Given<typeof OPTIONS>): Promise<void> => {
    const { combat, party } = await encounterToMove(where);
    const momentum = momentumOf(combat);
    if (wholeNumber(parseOptions(OPTIONS, given).step, "phase", 0, momentum.step) === momentum.step) {
      const transaction = new Transaction();
      const tracked = teamsOf(combat)
        .flat()
        .filter(({ system }) => system.now.energy);
      const refills = tracked.map(({ uuid }) => uuid);
      const phase = transaction.add(party, draftPhase(momentum, refills));
      if (Phase.is(phase) && isRefreshPhase(phase)) {
        // Whoever the user does not own gets a button for it.
        for (const actor of tracked) {
          const draft = actor.isOwner && draftRefresh(actor.system.now, phase);
          if (draft) transaction.add(actor, draft, { chat: false });
        }
      }
      await transaction.commit();
    }
    await syncMomentum(combat);
  },
);
