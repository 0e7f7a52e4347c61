import { roundCommand } from "../../../../core/commands/support/command.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { parseOptions, type Given } from "../../../../rules/options.ts";
import { readFight } from "../../data/fights.ts";
import { fightToRun } from "../support/fights.ts";
import { resolve, RESOLVE_OPTIONS, roundMeant, syncFight } from "../support/resolving.ts";

/** Resolves a round, by default the current one. */
export const resolveRound = roundCommand(
  "round",
  (combat) => readFight(combat).current,
  async (wanted: CombatLike, given?: Given<typeof RESOLVE_OPTIONS>): Promise<void> => {
    const { fight, party } = await fightToRun(wanted);
    const { round, ...decisions } = parseOptions(RESOLVE_OPTIONS, given);
    await resolve(fight, party, roundMeant(fight, round), decisions);
    await syncFight(fight.combat);
  },
);
