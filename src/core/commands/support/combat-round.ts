import type { AnyCombat } from "../../data/types.ts";

/** Copies the ledgers' round to the Combat, for Foundry and for modules. Nothing reads it back. */
export async function syncRound(combat: AnyCombat, round: number): Promise<void> {
  const changes = { round, turn: null };
  if (changes.round === combat.round || !game.combats.has(combat.id ?? "")) return;
  const options = {
    advanceTime: 0,
    worldTime: { delta: 0 },
    direction: changes.round > combat.round ? (1 as const) : (-1 as const),
  };
  Hooks.callAll("combatRound", combat, changes, options);
  await combat.update(changes, options);
}
