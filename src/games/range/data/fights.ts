import { ledgerAt, ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { actorsIn, findCombat, isInCombat, isOver } from "../../../core/data/combats.ts";
import type { AnyActor, AnyCombat, CombatLike } from "../../../core/data/types.ts";
import { currentGame, gameOf } from "../../../core/registry.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { isPlanned, planOf, readRounds, roundId, splitRound, type Rounds } from "../../../rules/range/combat/rounds.ts";
import { refuse } from "../../../rules/refusal.ts";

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

/** The encounter that a call names. It refuses one that is being played by another game's rules. */
export function findFight(wanted: CombatLike): AnyCombat {
  const combat = findCombat(wanted);
  const isOurs = currentGame().id === "range" || actorsIn(combat).some((actor) => gameOf(actor)?.id === "range");
  return isOurs ? combat : refuse("otherGame");
}

/** The running fight that an actor is in; the active one if there are several. */
export function fightOf(actor: AnyActor): Fight | undefined {
  // Under the other game's tracker nobody could resolve a round, so nothing is held.
  if (currentGame().id !== "range") return undefined;
  const fights = game.combats
    .filter((combat) => isInCombat(combat, actor))
    .map(readFight)
    .filter(({ started, ended }) => started && !ended);
  return fights.find(({ combat }) => combat.active) ?? fights[0];
}

/** A held entry that no round will release: it came too late, or its fight or combatant is gone. */
export function isUnresolved(actor: AnyActor, entry: Entry): boolean {
  if (entry.round === undefined || !ledgerOf(actor).isHeld(entry)) return false;
  const { fight, number } = splitRound(entry.round);
  const combat = game.combats.get(fight);
  if (!combat || currentGame().id !== "range") return true;
  const plan = planOf(partyLedger(), fight, number);
  return plan ? !isPlanned(plan, entry) : !isInCombat(combat, actor) || readFight(combat).ended;
}
