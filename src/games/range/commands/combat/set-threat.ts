import { command } from "../../../../core/commands/support/command.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { fightToRun } from "../support/fights.ts";
import { readThreat, threatDraft, type ThreatOptions } from "../support/threats.ts";

/** Writes or rewrites a threat, and resolves to its id. */
export const setThreat = command(async (where: CombatLike, given: ThreatOptions): Promise<string> => {
  const { fight, party } = await fightToRun(where);
  const threat = readThreat(fight, given, foundry.utils.randomID(8));
  await write(party, threatDraft(fight, threat), { chat: false });
  return threat.id;
});
