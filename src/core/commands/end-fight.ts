import type { CombatLike } from "../data/types.ts";
import { currentGame } from "../registry.ts";

/** Ends an encounter by the rules of the world's game. Resolves to the id of the card that this posts, if there is one. */
export async function endFight(combat: CombatLike, options?: Record<string, unknown>): Promise<string | undefined> {
  return currentGame().encounters.endFight(combat, options);
}
