import { quote } from "../../rules/input.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { isPlanned, planOf, readRounds, roundId, splitRound, type Rounds } from "../../rules/range/combat/rounds.ts";
import { refuse } from "../../rules/refusal.ts";
import { endingTopic } from "../../rules/table/encounters.ts";
import { currentGame } from "../platform/settings.ts";
import { actorAt, ledgerOf, partyLedger, type AnyActor } from "./actors.ts";

export type AnyCombat = Combat.Implementation;
export type CombatLike = AnyCombat | string;

/** An encounter as the ledgers have it. */
export interface Fight extends Rounds {
  id: string;
  combat: AnyCombat;
  party: Ledger;
  started: boolean;
  ended: boolean;
  /** The id of the round that new actions join. */
  round: string;
}

export function ledgerAt(uuid: string): Ledger | undefined {
  const actor = actorAt(uuid);
  return actor && ledgerOf(actor);
}

export function findCombat(wanted: CombatLike | null | undefined): AnyCombat {
  const id = typeof wanted === "string" ? wanted.replace(/^Combat\./, "") : wanted?.id;
  return game.combats.get(id ?? "") ?? refuse("noFight", { value: quote(id ?? wanted) });
}

/** Players cannot delete an encounter, so an entry is what ends it. */
export function isOver(combat: AnyCombat): boolean {
  const party = partyLedger();
  return !!party.inSlot(party.slotFor(endingTopic(combat.id ?? "")));
}

export function readFight(combat: AnyCombat): Fight {
  const id = combat.id ?? "";
  const party = partyLedger();
  const rounds = readRounds(party, id, ledgerAt);
  const ended = isOver(combat);
  return {
    ...rounds,
    id,
    combat,
    party,
    ended,
    started: combat.round > 0 || rounds.acting > 1,
    round: roundId(id, rounds.acting),
  };
}

/** Each actor once, however many of its tokens were added. A combatant may have none. */
export function actorsIn(combat: AnyCombat): AnyActor[] {
  return [...new Set(combat.combatants.contents.flatMap(({ actor }) => actor ?? []))];
}

export function isInCombat(combat: AnyCombat, actor: AnyActor): boolean {
  return combat.combatants.some((combatant) => combatant.actor?.uuid === actor.uuid);
}

export function isHiddenIn(combat: AnyCombat, actor: AnyActor): boolean {
  return combat.combatants.some((combatant) => combatant.hidden && combatant.actor === actor);
}

/** The running fight that an actor is in; the active one if there are several. */
export function fightOf(actor: AnyActor): Fight | undefined {
  // Under the other game's tracker nobody could resolve a round, so nothing is held.
  if (currentGame() !== "range") return undefined;
  const fights = game.combats
    .filter((combat) => isInCombat(combat, actor))
    .map(readFight)
    .filter(({ started, ended }) => started && !ended);
  return fights.find(({ combat }) => combat.active) ?? fights[0];
}

/** Whoever owns every actor in a fight can write every release, and so may run it. */
export function mayRun(combat: AnyCombat): boolean {
  const actors = actorsIn(combat);
  return game.user.isGM || (actors.length > 0 && actors.every((actor) => actor.isOwner));
}

/** A held entry that no round will release: it came too late, or its fight or combatant is gone. */
export function isUnresolved(actor: AnyActor, entry: Entry): boolean {
  if (entry.round === undefined || !ledgerOf(actor).isHeld(entry)) return false;
  const { fight, number } = splitRound(entry.round);
  const combat = game.combats.get(fight);
  if (!combat || currentGame() !== "range") return true;
  const plan = planOf(partyLedger(), fight, number);
  return plan ? !isPlanned(plan, entry) : !isInCombat(combat, actor) || readFight(combat).ended;
}
