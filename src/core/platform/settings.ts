import { SYSTEM_ID } from "./system.ts";

/** The table's rules that the GM can switch. All start off. */
const SWITCHES = ["criticalOnFive", "scarClearsAll", "lateExperience", "strictDice"] as const;
export type Switch = (typeof SWITCHES)[number];

export function isOn(name: Switch): boolean {
  return game.settings.get(SYSTEM_ID, name);
}

export const GAMES = ["range", "worldlines"] as const;
export type GameId = (typeof GAMES)[number];

export const ACTOR_TYPES: Record<GameId, string[]> = { range: ["adventurer", "foe"], worldlines: ["worldliner"] };

/** It picks the tracker and what is offered. Actors of either game work whichever it is. */
export function currentGame(): GameId {
  return game.settings.get(SYSTEM_ID, "game") === "worldlines" ? "worldlines" : "range";
}

export function isGmless(): boolean {
  return game.settings.get(SYSTEM_ID, "gmless");
}

export function registerSettings(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "game", {
    name: "FF.Setting.game.name",
    hint: "FF.Setting.game.hint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(GAMES.map((id) => [id, `FF.Game.${id}`])),
    default: "range",
    onChange,
  });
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
  // It has a menu of its own, because changing it changes who owns what.
  game.settings.register(SYSTEM_ID, "gmless", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
    onChange,
  });
  game.settings.register(SYSTEM_ID, "defaultSkills", { scope: "world", config: false, type: String, default: "" });
}
