import { registerMenu, registerSetting, registerSwitch } from "../../../core/applications/settings.ts";
import { USUAL_RULES } from "../../../rules/range/house-rules.ts";
import { MAX_WEARINESS } from "../../../rules/range/odds.ts";
import { HOUSE_KEYS } from "../data/house-rules.ts";
import { openDefaultSkills } from "./dialogs/skills-form.ts";

const AMOUNT = { type: Number, range: { min: 0, max: MAX_WEARINESS, step: 1 } };

/** Puts every house rule of Success Range in Configure Settings. */
export function registerHouseRules(): void {
  for (const key of ["criticalOnFive", "scarClearsAll", "lateExperience"] as const) registerSwitch(key);
  for (const key of HOUSE_KEYS) {
    const usual = USUAL_RULES[key];
    registerSetting(key, { ...(typeof usual === "number" ? AMOUNT : { type: Boolean }), default: usual });
  }
  registerSetting("defaultSkills", { config: false, type: String, default: "" });
  registerMenu("defaultSkills", "fa-list-check", openDefaultSkills);
}
