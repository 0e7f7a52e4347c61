import { roundCommand } from "../../../../core/commands/support/command.ts";
import { readFight, type CombatLike } from "../../../../core/data/combats.ts";
import { parseOptions, type Given } from "../../../../rules/options.ts";
import { fightToRun } from "../support/fights.ts";
import { mirrorFight, resolve, RESOLVE_OPTIONS } from "../support/resolving.ts";

/** Resolves a round, by default the current one. */
export const resolveRound = roundCommand(
  "round",
  (combat) => readFight(combat).current,
  async (wanted: CombatLike, given?: Given<typeof RESOLVE_OPTIONS>): Promise<void> => {
    const { fight, party } = await fightToRun(wanted);
    const { round = fight.current, ...decisions } = parseOptions(RESOLVE_OPTIONS, given);
    await resolve(fight, party, round, decisions);
    await mirrorFight(fight.combat);
  },
);
