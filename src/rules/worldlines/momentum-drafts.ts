import type { Draft } from "../ledger/entry.ts";
import { nonceOf, slotIdOf } from "../ledger/keys.ts";
import { refuse } from "../refusal.ts";
import { MomentumRoll, MomentumShift, Phase, type Side } from "./kinds.ts";
import { PHASES, stepAt, type Momentum } from "./momentum.ts";

// What moves a Combat Encounter on.

export function draftMomentumRoll(fight: string, teams: MomentumRoll["teams"], typed: boolean): Draft {
  return MomentumRoll.draft({ topic: `momentum-${fight}`, about: fight, teams, typed: typed || undefined });
}

/** Gives a team momentum. A broken tie counts at once, but a theft from the next round, so that no team acts twice in one. */
export function draftShift({ roll, holder, next, round, lastShift, phases }: Momentum, side: Side): Draft | undefined {
  if (!roll) refuse("noMomentum");
  if (side === next) return undefined;
  // Going back past the start of this round would leave a theft that nobody could see.
  const began = phases[(round - 1) * PHASES.length - 1];
  return MomentumShift.draft({
    topic: `shift-${nonceOf(lastShift ?? roll)}`,
    of: roll.key,
    needs: began && [slotIdOf(began)],
    side,
    since: holder === undefined ? round : round + 1,
  });
}

/** Begins the next phase. `refills` are the UUIDs of those in the fight whose Energy is tracked. */
export function draftPhase({ roll, holder, step, phases, onward }: Momentum, refills?: string[]): Draft {
  if (!roll) refuse("noMomentum");
  if (holder === undefined) refuse("momentumTied");
  return Phase.draft({
    topic: onward,
    needs: [slotIdOf(phases.at(-1) ?? roll)],
    step: step + 1,
    refills: stepAt(step + 1).phase === "refresh" ? refills : undefined,
  });
}
