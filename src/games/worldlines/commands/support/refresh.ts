import { ledgerOf, type WorldlinerActor } from "../../../../core/data/actors.ts";
import { isInCombat, isOver, type AnyCombat } from "../../../../core/data/combats.ts";
import { momentumOf } from "../../data/modes-of-play.ts";
import { draftRefresh, refreshTopic } from "../../../../rules/worldlines/energy.ts";
import { Refresh, type Phase } from "../../../../rules/worldlines/kinds.ts";
import { stepAt } from "../../../../rules/worldlines/momentum.ts";
import type { Worldliner } from "../../../../rules/worldlines/worldliner.ts";
import type { Transaction } from "../../../../core/commands/support/transaction.ts";

/** The refresh that an actor has not taken yet, because whoever moved the fight on did not own it. */
export function refreshDue(actor: WorldlinerActor, combat?: AnyCombat): Phase | undefined {
  const fight = combat ?? game.combats.find((each) => isInCombat(each, actor) && !isOver(each));
  const phase = fight && momentumOf(fight).phases.findLast(({ step }) => stepAt(step).phase === "refresh");
  return phase && actor.system.now.energy && !ledgerOf(actor).holder(refreshTopic(phase), Refresh) ? phase : undefined;
}

/** The character as they are once a refresh that is due has been taken. */
export function refreshed(actor: WorldlinerActor): Worldliner {
  const { now } = actor.system;
  return now.energy && refreshDue(actor) ? { ...now, energy: { ...now.energy, value: now.energy.max } } : now;
}

/** Spending takes a due refresh first. Taken later, it would wipe out what the new round has spent. */
export function addRefresh(transaction: Transaction, actor: WorldlinerActor, combat?: AnyCombat): void {
  const phase = refreshDue(actor, combat);
  const draft = phase && draftRefresh(actor.system.now, phase);
  if (draft) transaction.add(actor, draft, { chat: false });
}
