import * as v from "valibot";
import { roundCommand } from "../../../../core/commands/support/command.ts";
import { actorsIn } from "../../../../core/data/combats.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { parseOptions, wholeOption, type Given } from "../../../../rules/options.ts";
import { planToRewind } from "../../../../rules/range/combat/actions.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { namedLedger } from "../../data/actors.ts";
import { readFight } from "../../data/fights.ts";
import { fightToRun } from "../support/fights.ts";
import { syncFight, undoPlan } from "../support/resolving.ts";

const OPTIONS = v.object({ round: wholeOption("round", 0) });

/** Reopens a resolved round, by default the last. */
export const rewindRound = roundCommand(
  "round",
  (combat) => readFight(combat).acting - 1,
  async (wanted: CombatLike, given?: Given<typeof OPTIONS>): Promise<void> => {
    const { fight, party } = await fightToRun(wanted);
    const { round = fight.acting - 1 } = parseOptions(OPTIONS, given);
    if (fight.ended) refuse("fightOver");
    const members = actorsIn(fight.combat).map((actor) => namedLedger(actor));
    const plan = planToRewind(fight.party, fight.id, round, members);
    if (plan) await undoPlan(party, plan);
    await syncFight(fight.combat);
  },
);
