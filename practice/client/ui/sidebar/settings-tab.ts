import { game } from "../../globals.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { SettingsConfig } from "../dialogs/settings-config.ts";
import type { Data } from "../dom.ts";
import { chooseTheme, colorScheme } from "../theme.ts";
import { HandlebarsSidebarTab } from "./sidebar-tab.ts";

const THEMES = { dark: "SETTINGS.Dark", light: "SETTINGS.Light", "": "SETTINGS.BrowserDefault" };

export class Settings extends HandlebarsSidebarTab {
  static override tabName = "settings";
  static override DEFAULT_OPTIONS: Options = {
    actions: { configure: () => SettingsConfig.open(), logout: () => game.logOut() },
  };

  static override PARTS = { settings: { template: "templates/sidebar/tabs/settings.hbs" } };

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { system, release } = game;
    return { ...(await super._prepareContext(options)), system, release, themes: THEMES, scheme: colorScheme() };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) void chooseTheme({ [target.name]: target.value });
    });
  }
}
