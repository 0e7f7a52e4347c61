import { endRounds } from "../../games/range/commands/combat/end-fight.ts";
import { endEncounter } from "../../games/worldlines/commands/combat/end-fight.ts";
import type { CombatLike } from "../data/combats.ts";
import { currentGame } from "../platform/settings.ts";

/** Ends an encounter, as the world's game has it. Resolves to the id of the card that this posts, if there is one. */
export async function endFight(combat: CombatLike, options?: Record<string, unknown>): Promise<string | undefined> {
  return (currentGame() === "range" ? endRounds : endEncounter)(combat, options);
}
