import { ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import type { AnyCombat } from "../../../core/data/types.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { isAway } from "../../../rules/table/requests.ts";
import { TurnEnd } from "../../../rules/worldlines/kinds.ts";
import { actingSide, turnTopic, type Momentum } from "../../../rules/worldlines/momentum.ts";
import type { WorldlinerActor } from "./actors.ts";
import { teamsOf } from "./modes-of-play.ts";

/** The team whose phase it is, or nobody. */
export function actingTeam(combat: AnyCombat, momentum: Momentum): WorldlinerActor[] {
  const side = actingSide(momentum);
  return side === undefined ? [] : teamsOf(combat)[side];
}

/** The entry with which a character ended their turn in the current phase. */
export function turnEndOf(actor: WorldlinerActor, momentum: Momentum): Entry | undefined {
  return ledgerOf(actor).holder(turnTopic(momentum), TurnEnd);
}

/** Those whom the current phase waits for. Nobody waits for a character who is down or away. */
export function yetToAct(combat: AnyCombat, momentum: Momentum): WorldlinerActor[] {
  return actingTeam(combat, momentum).filter(
    (actor) => !actor.system.now.down && !turnEndOf(actor, momentum) && !isAway(partyLedger(), actor.uuid),
  );
}
