import { settingWords } from "../../../core/platform/settings.ts";
import { SYSTEM_ID } from "../../../core/platform/system.ts";
import { clamp } from "../../../rules/input.ts";
import { MAX_GAUGE } from "../../../rules/worldlines/worldliner.ts";

// The rules give no size for Energy or Health, so the world's settings do.

const DEFAULTS = [
  ["starterEnergy", 6],
  ["starterHealth", 10],
] as const;

export function registerStarterValues(): void {
  for (const [key, value] of DEFAULTS)
    game.settings.register(SYSTEM_ID, key, {
      ...settingWords(key),
      scope: "world",
      config: true,
      type: Number,
      default: value,
    });
}

/** The maxima of a new character or NPC. A setting of 0 leaves its gauge untracked. */
export function starterGauges(): Record<"energy" | "health", { max: number | null }> {
  const gauge = (key: (typeof DEFAULTS)[number][0]): { max: number | null } => ({
    max: clamp(Math.round(game.settings.get(SYSTEM_ID, key)), 0, MAX_GAUGE) || null,
  });
  return { energy: gauge("starterEnergy"), health: gauge("starterHealth") };
}
