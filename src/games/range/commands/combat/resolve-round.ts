import { actorAt, ledgerOf, type AnyActor } from "../../../../core/data/actors.ts";
import { ledgerAt, readFight, type CombatLike, type Fight } from "../../../../core/data/combats.ts";
import { readRound } from "../../data/rounds.ts";
import { optionsOf, wholeNumber } from "../../../../rules/input.ts";
import type { Plan } from "../../../../rules/range/combat/kinds.ts";
import { draftPlan } from "../../../../rules/range/combat/plan.ts";
import type { Decisions } from "../../../../rules/range/combat/proposal.ts";
import { draftRelease } from "../../../../rules/range/combat/release.ts";
import { isReleased, planOf, releaseSlot } from "../../../../rules/range/combat/rounds.ts";
import { summaryLines } from "../../data/combat-text.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { post } from "../../../../core/commands/support/chat.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { mirrorFight } from "../support/token-status.ts";
import { takeBack } from "./rewind-round.ts";
import { fightToRun } from "../support/fights.ts";

export interface ResolveRequest extends Decisions {
  /** The round that the caller means, so that a repeat finishes that one and never the next. */
  round?: number;
}

async function summarise(party: AnyActor, plan: Plan): Promise<void> {
  await post(party, plan, { lines: summaryLines(plan.story) });
}

/** The summary, then each release that is still missing. Any tab can pick this up wherever another was cut off. */
async function carryOut(party: AnyActor, standing: () => Plan | undefined): Promise<void> {
  for (let plan; (plan = standing()) && !isReleased(plan, ledgerAt);) {
    await summarise(party, plan);
    const slot = releaseSlot(plan);
    const due = plan.releases.find(({ uuid }) => ledgerAt(uuid) && !ledgerAt(uuid)?.inSlot(slot));
    const actor = actorAt(due?.uuid);
    // A dead slot means that someone is rewinding this round right now.
    if (!due || !actor || ledgerOf(actor).isDead(slot)) return;
    await write(actor, draftRelease(plan, due), { chat: false });
  }
}

export async function resolve(fight: Fight, party: AnyActor, { round, ...decisions }: ResolveRequest): Promise<void> {
  if (!fight.started) refuse("notStarted");
  const number = wholeNumber(round ?? fight.current, "round", 1, Number.MAX_SAFE_INTEGER);
  if (number > fight.current) refuse("futureRound", { round: number, current: fight.current });
  const standing = (): Plan | undefined => planOf(ledgerOf(party), fight.id, number);

  const earlier = standing();
  const halfRewound = earlier?.releases.some(({ uuid }) => ledgerAt(uuid)?.isDead(releaseSlot(earlier)));
  if (earlier && halfRewound) await takeBack(party, earlier);
  if (!standing()) {
    if (fight.ended) refuse("fightOver");
    await write(party, draftPlan(readRound(readFight(fight.combat), number), decisions), { chat: false });
  }
  const plan = standing();
  // A plan with nobody to release is finished as soon as it is written.
  if (plan && !plan.releases.length) await summarise(party, plan);
  await carryOut(party, standing);
}

export async function resolveRound(wanted: CombatLike, options?: ResolveRequest): Promise<void> {
  const { fight, party } = await fightToRun(wanted);
  await resolve(fight, party, optionsOf(options));
  await mirrorFight(fight.combat);
}
