import { allClocks, clockText, describeClockEntry } from "../../../core/data/clocks.ts";
import { amountText } from "../../../core/data/descriptions.ts";
import { isPublic } from "../../../core/data/secrets.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import type { Plan, RoundSummary, Threat } from "../../../rules/range/combat/kinds.ts";
import type { ThreatSummary } from "../../../rules/range/combat/summary.ts";
import { Tick, ticked, type Clock } from "../../../rules/table/clocks.ts";

// What a threat does to a clock when it comes true.

/** The clock that a threat ticks, unless that has been removed. */
export function clockOf({ tick }: Pick<Threat, "tick">): Clock | undefined {
  return allClocks().find(({ id }) => id === tick?.id);
}

/** "Heat +1", for a threat that ticks a public clock. */
export function threatTickText(threat: Pick<Threat, "tick">): string | undefined {
  const clock = clockOf(threat);
  return clock && !clock.secret ? amountText(clock.name, { by: threat.tick?.steps }) : undefined;
}

/** The ticks of the threats that come true in a summary, in order, each with its clock as those before leave it. */
export function dueTicks(
  told: readonly ThreatSummary[],
  threats: readonly Threat[],
): { part: string; clock: Clock; steps: number }[] {
  const after = new Map<string, Clock>();
  return threats.flatMap((threat) => {
    const { id: part, tick } = threat;
    const clock = tick && (after.get(tick.id) ?? clockOf(threat));
    if (!clock || !told.some(({ id, happens }) => id === part && happens)) return [];
    after.set(clock.id, ticked(clock, tick.steps));
    return { part, clock, steps: tick.steps };
  });
}

/** A preview's threats, with the ticks that this user may know of. */
export function withDueTicks(told: readonly ThreatSummary[], threats: readonly Threat[]): ThreatSummary[] {
  const ticks = dueTicks(told, threats).filter(({ clock }) => game.user.isGM || !clock.secret);
  return told.map((threat) => {
    const due = ticks.find(({ part }) => part === threat.id);
    return { ...threat, clock: due && clockText(ticked(due.clock, due.steps)) };
  });
}

/** A resolved round's summary, with its public ticks as they landed. */
export function storyOf(party: Ledger, plan: Plan): RoundSummary {
  const ticks = party.followUps(plan).filter(Tick.is);
  const threats = plan.story.threats.map((threat): ThreatSummary => {
    const tick = ticks.find((each) => each.part === threat.id && isPublic(party, each));
    return { ...threat, clock: tick && describeClockEntry(tick, party) };
  });
  return { ...plan.story, threats };
}
