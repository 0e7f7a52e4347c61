import type { SettingConfig } from "@league-of-foundry-developers/foundry-vtt-types/configuration";
import { selfCheck } from "./self-check.ts";
import { SYSTEM_ID } from "./system.ts";

/** The key of one of the system's settings that is on or off. */
export type Switch = {
  [Key in keyof SettingConfig]: SettingConfig[Key] extends boolean
    ? Key extends `fail-forward.${infer Name}`
      ? Name
      : never
    : never;
}[keyof SettingConfig];

export function isOn(key: Switch): boolean {
  return game.settings.get(SYSTEM_ID, key);
}

export function isGmless(): boolean {
  return !selfCheck.game && isOn("gmless");
}
