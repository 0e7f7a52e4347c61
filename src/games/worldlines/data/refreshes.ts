import { ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { isInCombat, isOver } from "../../../core/data/combats.ts";
import type { AnyCombat } from "../../../core/data/types.ts";
import { missedRefresh } from "../../../rules/worldlines/energy.ts";
import { MomentumRoll, type Phase } from "../../../rules/worldlines/kinds.ts";
import { readMomentum } from "../../../rules/worldlines/momentum.ts";
import type { WorldlinerActor } from "./actors.ts";

/** The refreshes that an actor has not taken yet, in one fight or in any. They outlast leaving a fight, and deleting the latest. */
export function refreshesDue(actor: WorldlinerActor, only?: AnyCombat): Phase[] {
  const party = partyLedger();
  const fights = only ? [only.id] : [...game.combats.map(({ id }) => id), party.all(MomentumRoll).at(-1)?.about];
  return [...new Set(fights)].flatMap((id) => {
    const combat = game.combats.get(id ?? "");
    const isFighting = !!combat && isInCombat(combat, actor) && !isOver(combat);
    return (id && missedRefresh(actor.system.now, ledgerOf(actor), readMomentum(party, id), isFighting)) || [];
  });
}

/** The refresh that an actor is owed, if taking it would change their Energy. */
export function owedRefresh(actor: WorldlinerActor): Phase | undefined {
  const { energy } = actor.system.now;
  return energy?.value === energy?.max ? undefined : refreshesDue(actor).at(-1);
}
