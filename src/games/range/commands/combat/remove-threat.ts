import { command } from "../../../../core/commands/support/command.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { readRound } from "../../data/rounds.ts";
import { fightToRun } from "../support/fights.ts";
import { removal, threatDraft } from "../support/threats.ts";

/** Removes a threat from this round on. */
export const removeThreat = command(async (where: CombatLike, id: string): Promise<void> => {
  const { fight, party } = await fightToRun(where);
  const threat = readRound(fight, fight.acting).threats.find((each) => each.id === id);
  if (threat) await write(party, threatDraft(fight, removal(threat)), { chat: false });
});
