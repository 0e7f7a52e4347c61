import { actorAt, ledgerOf, type AnyActor } from "../../../../core/data/actors.ts";
import { actorsIn, type CombatLike } from "../../../../core/data/combats.ts";
import { optionsOf, wholeNumber } from "../../../../rules/input.ts";
import { draftUndo } from "../../../../rules/ledger/undo.ts";
import type { Plan } from "../../../../rules/range/combat/kinds.ts";
import { draftReleaseUndo } from "../../../../rules/range/combat/release.ts";
import { actionsInRound, planOf, releaseSlot, roundId } from "../../../../rules/range/combat/rounds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { Transaction } from "../../../../core/commands/support/transaction.ts";
import { requireUndoable } from "../../../../core/commands/support/undoing.ts";
import { mirrorFight } from "../support/token-status.ts";
import { fightToRun } from "../support/fights.ts";

/** Tombstones the releases and then the plan, so that a rewind which is cut short can be finished. */
export async function takeBack(party: AnyActor, plan: Plan): Promise<void> {
  const transaction = new Transaction();
  for (const { uuid } of plan.releases) {
    const actor = actorAt(uuid);
    if (!actor || ledgerOf(actor).isDead(releaseSlot(plan))) continue;
    const release = ledgerOf(actor).inSlot(releaseSlot(plan));
    if (release) requireUndoable(transaction, actor, release);
    transaction.add(actor, draftReleaseUndo(plan, transaction.ledgers(actor)), { chat: false });
  }
  transaction.add(party, draftUndo(ledgerOf(party), plan));
  await transaction.commit();
}

/** Reopens a resolved round, by default the last. */
export async function rewindRound(wanted: CombatLike, options?: { round?: number }): Promise<void> {
  const { fight, party } = await fightToRun(wanted);
  if (fight.ended) refuse("fightOver");
  const { round = fight.acting - 1 } = optionsOf(options);
  const number = wholeNumber(round, "round", 0, Number.MAX_SAFE_INTEGER) || refuse("firstRound");
  const plan = planOf(fight.party, fight.id, number);
  if (plan) {
    if (planOf(fight.party, fight.id, number + 1)) refuse("laterRound", { round: number + 1 });
    const acted = actorsIn(fight.combat).find(
      (actor) => actionsInRound(ledgerOf(actor), roundId(fight.id, number + 1)).length,
    );
    if (acted) refuse("newerActions", { name: acted.name, round: number + 1 });
    await takeBack(party, plan);
  }
  await mirrorFight(fight.combat);
}
