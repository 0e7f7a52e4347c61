import type { AnyActor } from "../../../../core/data/actors.ts";
import { findCombat, mayRun, readFight, type CombatLike, type Fight } from "../../../../core/data/combats.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { findParty } from "../../../../core/commands/support/party.ts";

/** A fight that this user may run, and the party actor that its plans go on. */
export async function fightToRun(wanted: CombatLike): Promise<{ fight: Fight; party: AnyActor }> {
  const combat = findCombat(wanted);
  if (!mayRun(combat)) refuse("mayNotRun");
  const party = await findParty();
  return { fight: readFight(combat), party };
}
