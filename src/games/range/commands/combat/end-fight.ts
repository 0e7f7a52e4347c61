import { roundCommand } from "../../../../core/commands/support/command.ts";
import { finishEnding } from "../../../../core/commands/support/ending.ts";
import { byGM } from "../../../../core/commands/support/party.ts";
import { syncActor } from "../../../../core/commands/support/sync.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import type { AnyActor, AnyCombat, CombatLike } from "../../../../core/data/types.ts";
import { parseOptions, type Given } from "../../../../rules/options.ts";
import { hasBegun } from "../../../../rules/range/combat/actions.ts";
import { draftAftermath } from "../../../../rules/range/combat/aftermath.ts";
import { Aftermath } from "../../../../rules/range/combat/kinds.ts";
import type { Decisions } from "../../../../rules/range/combat/proposal.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { readFight, type Fight } from "../../data/fights.ts";
import { readRound } from "../../data/rounds.ts";
import { fightToRun } from "../support/fights.ts";
import { resolve, RESOLVE_OPTIONS, roundMeant } from "../support/resolving.ts";

/** Refuses if ending the fight would resolve a round that the caller did not mean. */
function requireSeen(fight: Fight, meant: number): void {
  const { fighters, id } = readRound(fight, fight.acting);
  if (fight.acting !== meant && hasBegun(fighters, id)) refuse("roundUnseen", { round: fight.acting });
}

/** Finishes a round that is half resolved, and resolves the one that the caller meant if anyone has acted in it. */
async function resolveRemaining(
  combat: AnyCombat,
  party: AnyActor,
  meant: number,
  decisions: Decisions,
): Promise<void> {
  for (;;) {
    const fight = readFight(combat);
    requireSeen(fight, meant);
    const { fighters, id } = readRound(fight);
    if (fight.acting === fight.current && !hasBegun(fighters, id)) return;
    await resolve(fight, party, fight.current, fight.current === meant ? decisions : {});
    if (readFight(combat).current === fight.current) refuse("beingRewound");
  }
}

/** The `endFight` command in Success Range. It posts the aftermath, and resolves to that card's id. */
export const endRounds = roundCommand(
  "round",
  (combat) => readFight(combat).acting,
  async (wanted: CombatLike, given?: Given<typeof RESOLVE_OPTIONS>): Promise<string | undefined> => {
    const { fight, party } = await fightToRun(wanted);
    const { round, ...decisions } = parseOptions(RESOLVE_OPTIONS, given);
    const { combat } = fight;
    if (fight.started && !fight.ended) {
      await resolveRemaining(combat, party, roundMeant(fight, round), decisions);
      const { enemies } = readRound(readFight(combat));
      for (const { actor } of enemies) await syncActor(actor);
      await write(party, { ...draftAftermath(fight.id, enemies), ...byGM() });
    }
    return finishEnding(party, combat, Aftermath);
  },
);
