import { actorsOf, isActor, ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { actorsIn, isOver } from "../../../core/data/combats.ts";
import { isPlayerCharacter } from "../../../core/data/sharing.ts";
import type { AnyCombat } from "../../../core/data/types.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { Activity, type Side } from "../../../rules/worldlines/kinds.ts";
import { assignedSide, readMomentum, type Momentum } from "../../../rules/worldlines/momentum.ts";
import type { WorldlinerActor } from "./actors.ts";

// Worldlines' three modes of play.

export function momentumOf(combat: AnyCombat): Momentum {
  return readMomentum(partyLedger(), combat.id ?? "");
}

/** An encounter's two teams. Players' characters start on the first and everyone else on the second, until the GA moves them. */
export function teamsOf(combat: AnyCombat): [WorldlinerActor[], WorldlinerActor[]] {
  const members = actorsIn(combat).filter((actor) => isActor(actor, "worldliner"));
  const team = (side: Side): WorldlinerActor[] =>
    members.filter(
      (actor) =>
        (assignedSide(partyLedger(), combat.id ?? "", actor.uuid) ?? (isPlayerCharacter(actor) ? 0 : 1)) === side,
    );
  return [team(0), team(1)];
}

export function modeOfPlay(): "combat" | "downtime" | "narrative" {
  if (game.combats.some((combat) => !isOver(combat) && (combat.round > 0 || !!momentumOf(combat).roll)))
    return "combat";
  return openDowntime(partyLedger()) ? "downtime" : "narrative";
}

export function activitiesIn(downtime: Entry): { actor: WorldlinerActor; activity: Activity }[] {
  return actorsOf("worldliner").flatMap((actor) =>
    ledgerOf(actor)
      .about(idOf(downtime))
      .filter(Activity.is)
      .map((activity) => ({ actor, activity })),
  );
}
