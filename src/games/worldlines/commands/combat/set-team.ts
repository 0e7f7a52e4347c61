import { command } from "../../../../core/commands/support/command.ts";
import { requireGM } from "../../../../core/commands/support/permissions.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { isInCombat } from "../../../../core/data/combats.ts";
import { hiddenByGM, referenceTo } from "../../../../core/data/secrets.ts";
import type { ActorLike, CombatLike } from "../../../../core/data/types.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { Team, type Side } from "../../../../rules/worldlines/kinds.ts";
import { findWorldliner } from "../../data/actors.ts";
import { teamsOf } from "../../data/modes-of-play.ts";
import { encounterToMove, readSide } from "../support/encounters.ts";

/** Moves a combatant to the first team (0) or the second (1). */
export const setTeam = command(async (where: CombatLike, wanted: ActorLike, team: Side): Promise<void> => {
  requireGM();
  const { combat, party } = await encounterToMove(where);
  const actor = findWorldliner(wanted);
  const side = readSide(team);
  if (!isInCombat(combat, actor)) refuse("notInFight", { name: actor.name });
  if (teamsOf(combat)[side].includes(actor)) return;
  await write(party, Team.draft({ about: combat.id ?? "", member: referenceTo(actor), side, ...hiddenByGM() }), {
    chat: false,
  });
});
