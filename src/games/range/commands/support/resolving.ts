import * as v from "valibot";
import { post } from "../../../../core/commands/support/chat.ts";
import { addClockEntry } from "../../../../core/commands/support/clocks.ts";
import { syncRound } from "../../../../core/commands/support/combat-round.ts";
import { syncActor } from "../../../../core/commands/support/sync.ts";
import { Transaction, write } from "../../../../core/commands/support/transaction.ts";
import { undoDependants } from "../../../../core/commands/support/undoing.ts";
import { actorAt, ledgerAt, ledgerOf } from "../../../../core/data/actors.ts";
import { actorsIn } from "../../../../core/data/combats.ts";
import type { AnyActor, AnyCombat } from "../../../../core/data/types.ts";
import { wholeNumber } from "../../../../rules/input.ts";
import { draftUndo } from "../../../../rules/ledger/undo.ts";
import { deferredOption } from "../../../../rules/options.ts";
import type { Plan } from "../../../../rules/range/combat/kinds.ts";
import { draftPlan } from "../../../../rules/range/combat/plan.ts";
import type { Decisions, Round } from "../../../../rules/range/combat/proposal.ts";
import { draftRelease, draftReleaseUndo } from "../../../../rules/range/combat/release.ts";
import { lacksRelease, planOf, releaseSlot } from "../../../../rules/range/combat/rounds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { draftFollowingTick } from "../../../../rules/table/clocks.ts";
import { readFight, type Fight } from "../../data/fights.ts";
import { summaryLines } from "../../data/round-story.ts";
import { readRound } from "../../data/rounds.ts";
import { dueTicks, storyOf } from "../../data/threat-ticks.ts";

/** The options for resolving a round: where the user departs from the proposals. `propose` checks each against the round. */
export const RESOLVE_OPTIONS = v.object({
  /** The round that the caller means, so that a repeat finishes that one and never the next. */
  round: deferredOption<number>(),
  hits: deferredOption<Decisions["hits"]>(),
  armour: deferredOption<Decisions["armour"]>(),
  flee: deferredOption<Decisions["flee"]>(),
  threats: deferredOption<Decisions["threats"]>(),
});

/** The round that a caller means. It is checked only once the fight has started, since an unstarted one is in round 0. */
export function roundMeant(fight: Fight, round = fight.current): number {
  if (!fight.started) refuse("notStarted");
  return wholeNumber(round, "round", 1, Number.MAX_SAFE_INTEGER);
}

/** Undoes the releases and then the plan, so that a rewind which is cut short can be finished. */
export async function undoPlan(party: AnyActor, plan: Plan): Promise<void> {
  const transaction = new Transaction();
  for (const { uuid } of plan.releases) {
    const actor = actorAt(uuid);
    if (!actor || ledgerOf(actor).isDead(releaseSlot(plan))) continue;
    const release = ledgerOf(actor).inSlot(releaseSlot(plan));
    if (release) undoDependants(transaction, actor, release);
    transaction.add(actor, draftReleaseUndo(plan, transaction.ledgers(actor)), { chat: false });
  }
  transaction.add(party, draftUndo(ledgerOf(party), plan));
  await transaction.commit();
}

/** Writes a round's plan, and in the same update the ticks of its threats. */
async function writePlan(party: AnyActor, round: Round, decisions: Decisions): Promise<void> {
  const transaction = new Transaction();
  const plan = transaction.add(party, draftPlan(round, decisions), { chat: false }) as Plan;
  for (const { clock, steps, part } of dueTicks(plan.story.threats, round.threats))
    addClockEntry(transaction, draftFollowingTick(clock, steps, plan, part), clock.secret, false);
  await transaction.commit();
}

async function summarise(party: AnyActor, plan: Plan): Promise<void> {
  await post(party, plan, { lines: summaryLines(storyOf(ledgerOf(party), plan)) });
}

/** The summary, then each release that is still missing. Any tab can pick this up wherever another was cut off. */
async function carryOut(party: AnyActor, standing: () => Plan | undefined): Promise<void> {
  for (let plan; (plan = standing());) {
    const current = plan;
    const due = plan.releases.find(({ uuid }) => {
      const ledger = ledgerAt(uuid);
      return ledger && lacksRelease(current, ledger);
    });
    const actor = actorAt(due?.uuid);
    if (!due || !actor) return;
    await summarise(party, plan);
    // A dead slot means that someone is rewinding this round right now.
    if (ledgerOf(actor).isDead(releaseSlot(plan))) return;
    if (standing() === plan && lacksRelease(plan, ledgerOf(actor)))
      await write(actor, draftRelease(plan, due), { chat: false });
  }
}

/** Writes a round's plan, unless it has one, and carries it out. */
export async function resolve(fight: Fight, party: AnyActor, number: number, decisions: Decisions): Promise<void> {
  if (number > fight.current) refuse("futureRound", { round: number, current: fight.current });
  const standing = (): Plan | undefined => planOf(ledgerOf(party), fight.id, number);

  const earlier = standing();
  const halfRewound = earlier?.releases.some(({ uuid }) => ledgerAt(uuid)?.isDead(releaseSlot(earlier)));
  if (earlier && halfRewound) await undoPlan(party, earlier);
  if (!standing()) {
    if (fight.ended) refuse("fightOver");
    await writePlan(party, readRound(readFight(fight.combat), number), decisions);
  }
  const plan = standing();
  // A plan with nobody to release is finished as soon as it is written.
  if (plan && !plan.releases.length) await summarise(party, plan);
  await carryOut(party, standing);
}

/** Copies the fight's state to its tokens and its Combat. */
export async function syncFight(combat: AnyCombat): Promise<void> {
  for (const actor of actorsIn(combat)) await syncActor(actor);
  await syncRound(combat, readFight(combat).current);
}
