import { SYSTEM_ID } from "./system.ts";

/** The table's rules that the GM can switch. All start off. */
const SWITCHES = ["criticalOnFive", "scarClearsAll", "lateExperience", "strictDice"] as const;
export type Switch = (typeof SWITCHES)[number];

export function isOn(name: Switch): boolean {
  return game.settings.get(SYSTEM_ID, name);
}

export function registerSettings(onChange: () => void): void {
  for (const key of SWITCHES) {
    const words = { name: `FF.Setting.${key}.name`, hint: `FF.Setting.${key}.hint` };
    game.settings.register(SYSTEM_ID, key, {
      ...words,
      scope: "world",
      config: true,
      type: Boolean,
      default: false,
      onChange,
    });
  }
  game.settings.register(SYSTEM_ID, "defaultSkills", { scope: "world", config: false, type: String, default: "" });
}
