import { partyLedger } from "../../../../core/data/actors.ts";
import type { Handler, Optional } from "../../../../core/views/widgets.ts";
import { inOrder } from "../../../../rules/ledger/entry.ts";
import { Plan } from "../../../../rules/range/combat/kinds.ts";
import { roundId, splitRound } from "../../../../rules/range/combat/rounds.ts";
import { rewindRound } from "../../commands/combat/rewind-round.ts";
import { readFight } from "../../data/fights.ts";
import type { RollAction } from "../../data/rolls.ts";

// A ruling on a roll whose round is resolved changes the roll alone. What the round did stands until it is rewound.

export interface Overruled {
  /** The number of the round that resolved the roll. */
  round: number;
  /** That round's id, while this user can rewind it. */
  rewinds: Optional<string>;
}

/** Undefined unless a ruling turned the roll after its round was resolved. */
export function overruledRound({ ledger, roll, ruling }: RollAction): Overruled | undefined {
  const release = ledger.releaseOf(roll);
  const plan =
    ruling && release?.plan && inOrder(release, ruling) < 0 ? partyLedger().get(release.plan.key) : undefined;
  if (!Plan.is(plan)) return undefined;
  const round = plan.number;
  const combat = game.combats.get(plan.about ?? "");
  const fight = combat && game.user.isGM && readFight(combat);
  return { round, rewinds: fight && !fight.ended && fight.acting === round + 1 && roundId(fight.id, round) };
}

export const rewindAction: Handler<unknown> = (_subject, { value = "" }) => {
  const { fight, number } = splitRound(value);
  return rewindRound(fight, { round: number });
};
