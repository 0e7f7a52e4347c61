import { SYSTEM_ID } from "../platform/system.ts";

/** Foundry wants a window class at start-up. This one only opens the real form, which loads on first use. */
class DefaultSkillsMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./range/skills-form.ts")).openDefaultSkills();
    return this;
  }
}

export function registerMenus(): void {
  game.settings.registerMenu(SYSTEM_ID, "defaultSkillsMenu", {
    name: "FF.Setting.defaultSkills.name",
    label: "FF.Setting.defaultSkills.label",
    hint: "FF.Setting.defaultSkills.hint",
    icon: "fa-solid fa-list-check",
    type: DefaultSkillsMenu,
    restricted: true,
  });
}
