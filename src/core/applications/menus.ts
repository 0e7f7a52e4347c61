import { SYSTEM_ID } from "../platform/system.ts";

const MENUS = {
  defaultSkills: {
    icon: "fa-list-check",
    open: async () => (await import("../../games/range/applications/dialogs/skills-form.ts")).openDefaultSkills(),
  },
  gmless: { icon: "fa-people-group", open: async () => (await import("./dialogs/request-form.ts")).openGmless() },
};

export function registerMenus(): void {
  for (const [key, { icon, open }] of Object.entries(MENUS)) {
    /** Foundry wants a window class at start-up. This one only opens the real form, which loads on first use. */
    class Menu extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await open();
        return this;
      }
    }
    const words = { name: `FF.Setting.${key}.name`, label: `FF.Setting.${key}.label`, hint: `FF.Setting.${key}.hint` };
    game.settings.registerMenu(SYSTEM_ID, `${key}Menu`, {
      ...words,
      icon: `fa-solid ${icon}`,
      type: Menu,
      restricted: true,
    });
  }
}
