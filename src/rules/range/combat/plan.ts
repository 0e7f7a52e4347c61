import type { Draft, Entry } from "../../ledger/entry.ts";
import { idOf } from "../../ledger/keys.ts";
import { adjustmentEffects } from "../edits.ts";
import type { Effect } from "../effects.ts";
import { departuresOf } from "./departures.ts";
import { Plan } from "./kinds.ts";
import { propose, type Decisions, type Fighter, type Proposal, type Round } from "./proposal.ts";
import { releaseFields } from "./release.ts";
import { planTopic, roundId } from "./rounds.ts";
import { isTouched, summariseFoe, summariseRound, woundedGroup } from "./summary.ts";

function harmTo(fighter: Fighter, proposal: Proposal): Effect[] {
  const { adventurer } = fighter;
  return proposal.threats.flatMap(({ happens, victims, harm }) => {
    if (!happens || !harm || !victims.includes(fighter)) return [];
    const group = woundedGroup(adventurer, harm)?.id;
    return adjustmentEffects(adventurer, { fatigue: harm.fatigue, wounds: group ? harm.wounds : 0, group }).effects;
  });
}

/** The whole of a round's resolution as one entry, so that any tab can finish what another began. */
export function draftPlan(round: Round, decisions: Decisions = {}): Draft {
  const proposal = propose(round, decisions);
  const id = roundId(round.fight, round.number);
  const held = ({ ledger }: Fighter): Entry[] => ledger.inRound(id).filter((entry) => ledger.isHeld(entry));
  return Plan.draft({
    topic: planTopic(round.fight, round.number),
    about: round.fight,
    needs: round.fighters.flatMap(held).map(idOf),
    number: round.number,
    releases: [
      ...round.fighters.map((fighter) => ({
        uuid: fighter.ledger.uuid,
        ...releaseFields(held(fighter), fighter.actions, true),
        effects: harmTo(fighter, proposal),
      })),
      // A foe that nobody attacked and nothing changed is not written to.
      ...proposal.foes
        .filter((each) => isTouched(summariseFoe(proposal, each)))
        .map(({ enemy, effects }) => ({ uuid: enemy.uuid, names: [], effects })),
    ],
    story: summariseRound(round, proposal),
    departures: departuresOf(round, proposal),
  });
}
