import type { Transaction } from "../../../../core/commands/support/transaction.ts";
import { ledgerOf } from "../../../../core/data/actors.ts";
import { isInCombat, isOver } from "../../../../core/data/combats.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { draftRefresh, missedRefresh, withFullEnergy } from "../../../../rules/worldlines/energy.ts";
import type { Phase } from "../../../../rules/worldlines/kinds.ts";
import type { Worldliner } from "../../../../rules/worldlines/worldliner.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { momentumOf } from "../../data/modes-of-play.ts";

/** The refresh that an actor has not taken yet, because whoever moved the fight on did not own it. */
export function refreshDue(actor: WorldlinerActor, combat?: AnyCombat): Phase | undefined {
  const fight = combat ?? game.combats.find((each) => isInCombat(each, actor) && !isOver(each));
  return fight && missedRefresh(actor.system.now, ledgerOf(actor), momentumOf(fight));
}

/** The character as they are once a refresh that is due has been taken. */
export function refreshed(actor: WorldlinerActor): Worldliner {
  return refreshDue(actor) ? withFullEnergy(actor.system.now) : actor.system.now;
}

/** Adds an Energy refresh that is due. Spending calls it first, since a later refresh would wipe out what was spent. */
export function addRefresh(transaction: Transaction, actor: WorldlinerActor, combat?: AnyCombat): void {
  const phase = refreshDue(actor, combat);
  const draft = phase && draftRefresh(actor.system.now, phase);
  if (draft) transaction.add(actor, draft, { chat: false });
}
