import { selfCheck } from "../../../core/platform/self-check.ts";
import { SYSTEM_ID } from "../../../core/platform/system.ts";
import { clamp } from "../../../rules/input.ts";
import { USUAL_RULES, type HouseRules } from "../../../rules/range/house-rules.ts";
import { MAX_WEARINESS } from "../../../rules/range/odds.ts";

export const HOUSE_KEYS = Object.keys(USUAL_RULES) as (keyof HouseRules)[];

/** The world's house rules. Foundry stores any number that a macro gives it, so each is brought within its limits here. */
export function houseRules(): HouseRules {
  if (selfCheck.game) return USUAL_RULES;
  const stored = HOUSE_KEYS.map((key) => {
    const value = game.settings.get(SYSTEM_ID, key);
    return [key, typeof value === "boolean" ? value : clamp(Math.round(value) || 0, 0, MAX_WEARINESS)];
  });
  return Object.fromEntries(stored);
}
