import { settingWords, type Switch } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { allGames, defaultGame } from "../registry.ts";
import { openGmless } from "./dialogs/gmless-form.ts";
import { refreshAll } from "./refresh.ts";

/** Registers a rule that the GM can switch. It starts off. */
export function registerSwitch(key: Switch): void {
  game.settings.register(SYSTEM_ID, key, {
    ...settingWords(key),
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    onChange: refreshAll,
  });
}

/** Adds a button to Configure Settings that opens one of our dialogs. */
export function registerMenu(key: string, icon: string, open: () => Promise<void>): void {
  /** Foundry wants a class that it can construct with no arguments, so this one stands in for the dialog. */
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM_ID, `${key}Menu`, {
    ...settingWords(key),
    label: `FF.Setting.${key}.label`,
    icon: `fa-solid ${icon}`,
    type: Menu,
    restricted: true,
  });
}

/** The choice of game comes first in Configure Settings, then each game's own settings, then the table's. */
export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "game", {
    ...settingWords("game"),
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(allGames().map(({ id }) => [id, `FF.Game.${id}`])),
    default: defaultGame().id,
    onChange: refreshAll,
  });
  for (const each of allGames()) each.init?.();
  registerSwitch("strictDice");
  registerSwitch("whisperWaits");
  // It has a dialog of its own, because changing it changes who owns what.
  game.settings.register(SYSTEM_ID, "gmless", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
    onChange: refreshAll,
  });
  registerMenu("gmless", "fa-people-group", openGmless);
}
