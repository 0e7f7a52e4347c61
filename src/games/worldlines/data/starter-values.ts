import { SYSTEM_ID } from "../../../core/platform/system.ts";
import { clamp } from "../../../rules/input.ts";
import { MAX_GAUGE } from "../../../rules/worldlines/worldliner.ts";

// The rules give no size for Energy or Health, so the world's settings do.

export const STARTER_VALUES = { starterEnergy: 6, starterHealth: 10 };

/** The maxima of a new character or NPC. A setting of 0 leaves its gauge untracked. */
export function starterGauges(): Record<"energy" | "health", { max: number | null }> {
  const gauge = (key: keyof typeof STARTER_VALUES): { max: number | null } => ({
    max: clamp(Math.round(game.settings.get(SYSTEM_ID, key)), 0, MAX_GAUGE) || null,
  });
  return { energy: gauge("starterEnergy"), health: gauge("starterHealth") };
}
