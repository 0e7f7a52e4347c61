import type { Switch } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { allGames, defaultGame } from "../registry.ts";
import { tryOrNotify } from "./buttons.ts";
import { openGmless } from "./dialogs/gmless-form.ts";
import { openSelfCheck } from "./dialogs/self-check-form.ts";
import { refreshAll } from "./refresh.ts";

/** The options that give a setting its name and hint from `lang/`. */
function settingWords(key: string): { name: string; hint: string } {
  return { name: `FF.Setting.${key}.name`, hint: `FF.Setting.${key}.hint` };
}

/** Registers a world setting, which Configure Settings lists unless `options` say otherwise. */
export function registerSetting(
  key: string,
  options: { type: unknown; default: unknown; choices?: object; range?: object; config?: false },
): void {
  const setting = { ...settingWords(key), scope: "world", config: true, onChange: refreshAll, ...options };
  game.settings.register(SYSTEM_ID, key as Switch, Object(setting));
}

/** Registers a rule that the GM can switch. It starts off. */
export function registerSwitch(key: Switch): void {
  registerSetting(key, { type: Boolean, default: false });
}

/** Adds a button to Configure Settings that opens one of our dialogs. */
export function registerMenu(key: string, icon: string, open: () => Promise<void>): void {
  /** Foundry wants a class that it can construct with no arguments, so this one stands in for the dialog. */
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await tryOrNotify(open);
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
  registerSetting("game", {
    type: String,
    choices: Object.fromEntries(allGames().map(({ id }) => [id, `FF.Game.${id}`])),
    default: defaultGame().id,
  });
  for (const each of allGames()) each.init?.();
  registerSetting("names", { type: Object, default: {}, config: false });
  registerSwitch("strictDice");
  registerSwitch("whisperWaits");
  // It has a dialog of its own, because changing it changes who owns what.
  registerSetting("gmless", { type: Boolean, default: false, config: false });
  registerMenu("gmless", "fa-people-group", openGmless);
  registerMenu("selfCheck", "fa-stethoscope", openSelfCheck);
}
