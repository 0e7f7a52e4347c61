import type { Draft } from "../ledger/entry.ts";
import { nonceOf } from "../ledger/keys.ts";
import { refuse } from "../refusal.ts";
import { MomentumRoll, MomentumShift, Phase, type Side } from "./kinds.ts";
import type { Momentum } from "./momentum.ts";

// What moves a Combat Encounter on.

export function draftMomentumRoll(fight: string, teams: MomentumRoll["teams"], typed: boolean): Draft {
  return MomentumRoll.draft({ topic: `momentum-${fight}`, about: fight, teams, typed: typed || undefined });
}

/** A broken tie counts at once. Stolen momentum counts from the next round, so that no team acts twice in one. */
export function draftShift({ roll, holder, next, round, lastShift }: Momentum, side: Side): Draft | undefined {
  if (!roll) refuse("noMomentum");
  if (side === next) return undefined;
  return MomentumShift.draft({
    topic: `shift-${nonceOf(lastShift ?? roll)}`,
    of: roll.key,
    side,
    since: holder === undefined ? round : round + 1,
  });
}

export function draftPhase({ roll, holder, step, phases }: Momentum): Draft {
  if (!roll) refuse("noMomentum");
  if (holder === undefined) refuse("momentumTied");
  return Phase.draft({
    topic: `phase-${nonceOf(roll)}-${step + 1}`,
    needs: [(phases.at(-1) ?? roll).key],
    step: step + 1,
  });
}
