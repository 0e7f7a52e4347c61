import { syncRound } from "../../../../core/commands/support/combat-round.ts";
import { findParty } from "../../../../core/commands/support/party.ts";
import { actorsIn, findCombat, isOver, mayRun } from "../../../../core/data/combats.ts";
import type { AnyActor, AnyCombat, CombatLike } from "../../../../core/data/types.ts";
import { isGmless } from "../../../../core/platform/settings.ts";
import { wholeNumber } from "../../../../rules/input.ts";
import { refuse } from "../../../../rules/refusal.ts";
import type { Side } from "../../../../rules/worldlines/kinds.ts";
import { momentumOf } from "../../data/modes-of-play.ts";

/** Whether this user may move a fight on. Anyone with a character in it may, so that it does not wait for the GA. */
export function mayMove(combat: AnyCombat): boolean {
  return game.user.isGM || actorsIn(combat).some((actor) => actor.isOwner);
}

/** Whether this user may make the GA's decisions in a fight. At a GM-less table, players may. */
export function mayReferee(combat: AnyCombat): boolean {
  return game.user.isGM || (isGmless() && mayRun(combat));
}

export function readSide(team: unknown): Side {
  return wholeNumber(team, "team", 0, 1) ? 1 : 0;
}

/** A running encounter that this user may move on, and the party actor that its entries go on. */
export async function encounterToMove(wanted: CombatLike): Promise<{ combat: AnyCombat; party: AnyActor }> {
  const combat = findCombat(wanted);
  if (!mayMove(combat)) refuse("mayNotMove");
  if (isOver(combat)) refuse("fightOver");
  return { combat, party: await findParty() };
}

/** Copies the ledger's round number to the Combat. */
export async function syncMomentum(combat: AnyCombat): Promise<void> {
  const { roll, round } = momentumOf(combat);
  await syncRound(combat, roll ? round : 0);
}
