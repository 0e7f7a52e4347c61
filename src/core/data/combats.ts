import { quote } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { endingTopic } from "../../rules/table/encounters.ts";
import { partyLedger } from "./actors.ts";
import type { AnyActor, AnyCombat, CombatLike } from "./types.ts";

export function findCombat(wanted: CombatLike | null | undefined): AnyCombat {
  const id = typeof wanted === "string" ? wanted.replace(/^Combat\./, "") : wanted?.id;
  return game.combats.get(id ?? "") ?? refuse("noFight", { value: quote(id ?? wanted) });
}

/** Whether an entry has ended this encounter. Players cannot delete a Combat, so it may still exist. */
export function isOver(combat: Pick<AnyCombat, "id">): boolean {
  const party = partyLedger();
  return !!party.inSlot(party.slotFor(endingTopic(combat.id ?? "")));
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

/** Whether this user may run a fight: a GM, or whoever owns every actor in it and so can write every release. */
export function mayRun(combat: AnyCombat): boolean {
  const actors = actorsIn(combat);
  return game.user.isGM || (actors.length > 0 && actors.every((actor) => actor.isOwner));
}
