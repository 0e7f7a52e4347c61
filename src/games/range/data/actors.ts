import { findActor, isActor, ledgerOf } from "../../../core/data/actors.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import type { ActorLike, AnyActor, Ledgers } from "../../../core/data/types.ts";
import type { NamedLedger } from "../../../rules/range/action.ts";
import { refuse } from "../../../rules/refusal.ts";

export type AdventurerActor = Actor.OfType<"adventurer">;

export type FoeActor = Actor.OfType<"foe">;

export function findAdventurer(wanted: ActorLike): AdventurerActor {
  const actor = findActor(wanted);

  return isActor(actor, "adventurer") ? actor : refuse("notAdventurer", { name: nameOf(actor) });
}

export function findFoe(wanted: ActorLike): FoeActor {
  const actor = findActor(wanted);

  return isActor(actor, "foe") ? actor : refuse("notFoe", { name: nameOf(actor) });
}

/** An actor as the rules know someone else at the table. */
export function namedLedger(actor: AnyActor, ledgers: Ledgers = ledgerOf): NamedLedger {
  return { name: nameOf(actor), ledger: ledgers(actor) };
}
