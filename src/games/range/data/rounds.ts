import { isActor, ledgerOf } from "../../../core/data/actors.ts";
import { actorsIn, isHiddenIn } from "../../../core/data/combats.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import { isPlayerCharacter } from "../../../core/data/sharing.ts";
import type { Threat } from "../../../rules/range/combat/kinds.ts";
import type { Enemy, Fighter, Round } from "../../../rules/range/combat/proposal.ts";
import { actionsInRound, roundId, storyOrder } from "../../../rules/range/combat/rounds.ts";
import { isBehind, threatsOf } from "../../../rules/range/combat/threats.ts";
import { isAway } from "../../../rules/table/requests.ts";
import type { AdventurerActor, FoeActor } from "./actors.ts";
import type { Fight } from "./fights.ts";
import { rollAction, type RollAction } from "./rolls.ts";

/** A round for the rules to decide, with the documents that it was read from. */
export interface RoundInPlay extends Round {
  id: string;
  fighters: (Omit<Fighter, "actions"> & { actor: AdventurerActor; actions: RollAction[] })[];
  enemies: (Enemy & { actor: FoeActor })[];
}

export function readRound({ id: fight, combat, party, current }: Fight, number = current): RoundInPlay {
  const id = roundId(fight, number);
  const actors = actorsIn(combat);
  const fighters = actors
    .filter((actor) => isActor(actor, "adventurer"))
    .map((actor) => {
      const ledger = ledgerOf(actor);
      return {
        actor,
        ledger,
        adventurer: { ...actor.system.now, name: nameOf(actor) },
        away: isAway(party, actor.uuid),
        hidden: isHiddenIn(combat, actor) && !isPlayerCharacter(actor),
        actions: actionsInRound(ledger, id).flatMap((entry) => rollAction(actor, entry) ?? []),
        answers: ledger.about(id).flatMap((entry) => rollAction(actor, entry) ?? []),
      };
    });
  const combatants = new Map(combat.combatants.contents.reverse().map((each) => [each.actor, each]));
  const enemies = actors
    .filter((actor) => isActor(actor, "foe"))
    .map((actor) => {
      const combatant = combatants.get(actor);
      return {
        actor,
        uuid: actor.uuid,
        hidden: combatant?.hidden,
        foe: { ...actor.system.now, name: nameOf(actor) },
      };
    });
  const isFighting = (uuid: string, threat: Threat): boolean =>
    enemies.some((enemy) => enemy.uuid === uuid && isBehind(threat, enemy));
  return {
    id,
    fight,
    number,
    fighters: storyOrder(fighters, id),
    enemies,
    threats: threatsOf(party, fight, number, isFighting),
  };
}

/** The round without what the GM is hiding from this user. */
export function knownRound(round: RoundInPlay): RoundInPlay {
  return game.user.isGM ? round : publicRound(round);
}

/** Whether a threat is the scene's, or one of these foes'. */
export function isKnownTo({ enemies }: Pick<Round, "enemies">, { foes }: Pick<Threat, "foes">): boolean {
  return !foes.length || enemies.some(({ uuid }) => foes.some((foe) => foe.uuid === uuid));
}

/** The round without what the GM is hiding from the players. */
export function publicRound(round: RoundInPlay): RoundInPlay {
  const enemies = round.enemies.filter(({ hidden }) => !hidden);
  return {
    ...round,
    fighters: round.fighters.filter(({ hidden }) => !hidden),
    enemies,
    threats: round.threats.filter((threat) => isKnownTo({ enemies }, threat)),
  };
}
