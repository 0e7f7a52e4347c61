import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";

export type AnyActor = Actor.Implementation;

/** How a macro may name an actor: itself, its token or combatant, or its UUID, id or name. */
export type ActorLike = AnyActor | { actor: AnyActor | null } | string;

/** Where ledgers are read from. A transaction supplies its own, with its entries already in. */
export type Ledgers = (actor: AnyActor) => Ledger;

/** An entry, with the actor that it is on. */
export interface Located<Found extends Entry = Entry> {
  actor: AnyActor;
  ledger: Ledger;
  entry: Found;
}

export type AnyCombat = Combat.Implementation;

export type CombatLike = AnyCombat | string;
