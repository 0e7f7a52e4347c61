import { command } from "../../../../core/commands/support/command.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { hiddenByGM } from "../../../../core/data/secrets.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { draftThreat } from "../../../../rules/range/combat/threats.ts";
import { readRound } from "../../data/rounds.ts";
import { fightToRun } from "../support/fights.ts";

/** Removes a threat from this round on. */
export const removeThreat = command(async (where: CombatLike, id: string): Promise<void> => {
  const { fight, party } = await fightToRun(where);
  const threat = readRound(fight, fight.acting).threats.find((each) => each.id === id);
  if (!threat) return;
  const draft = draftThreat(fight.id, fight.acting, { id, text: threat.text, foes: [], victims: [], removed: true });
  await write(party, { ...draft, ...hiddenByGM() }, { chat: false });
});
