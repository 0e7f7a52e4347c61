import { command } from "../../../../core/commands/support/command.ts";
import { findParty } from "../../../../core/commands/support/party.ts";
import { requireGM } from "../../../../core/commands/support/permissions.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { isInCombat } from "../../../../core/data/combats.ts";
import { hiddenByGM, referenceTo } from "../../../../core/data/secrets.ts";
import type { ActorLike, AnyActor, AnyCombat, CombatLike } from "../../../../core/data/types.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { Team, type Side } from "../../../../rules/worldlines/kinds.ts";
import { findWorldliner, type WorldlinerActor } from "../../data/actors.ts";
import { teamsOf } from "../../data/modes-of-play.ts";
import { encounterToMove, readSide } from "../support/encounters.ts";

function assign(party: AnyActor, combat: AnyCombat, actor: WorldlinerActor, side: Side): Promise<unknown> {
  const draft = Team.draft({ about: combat.id ?? "", member: referenceTo(actor), side, ...hiddenByGM() });
  return write(party, draft, { chat: false });
}

/** Moves a combatant to the first team (0) or the second (1). */
export const setTeam = command(async (where: CombatLike, wanted: ActorLike, team: Side): Promise<void> => {
  requireGM();
  const { combat, party } = await encounterToMove(where);
  const actor = findWorldliner(wanted);
  const side = readSide(team);
  if (!isInCombat(combat, actor)) refuse("notInFight", { name: actor.name });
  if (!teamsOf(combat)[side].includes(actor)) await assign(party, combat, actor, side);
});

/** An NPC starts in the opposition, so only the copy of an ally needs an entry. */
export async function joinTeamOf(original: WorldlinerActor, copy: WorldlinerActor, combat: AnyCombat): Promise<void> {
  if (teamsOf(combat)[0].includes(original)) await assign(await findParty(), combat, copy, 0);
}
