import { t } from "../../platform/language.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { ScreenSheet } from "./actor-sheet.ts";
import { FailForwardItemSheet } from "./item-sheet.ts";
import type { Screen } from "./screen.ts";

type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

function parts(...names: string[]): Parts {
  return Object.fromEntries(names.map((name) => [name.replace(/.*\//, ""), { template: templatePath(name) }]));
}

function tabs(...ids: string[]): Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration> {
  return { primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "FF.Tab" } };
}

class AdventurerSheet extends ScreenSheet {
  static override DEFAULT_OPTIONS = { position: { width: 640, height: 860 } };
  static override TABS = tabs("skills", "gear", "story", "history");
  static override PARTS = parts(
    "adventurer/header",
    "sheet/waiting",
    "sheet/tabs",
    "adventurer/skills",
    "adventurer/gear",
    "adventurer/story",
    "sheet/history",
  );

  protected override async screen(): Promise<Screen<ScreenSheet>> {
    return (await import("../range/adventurer-screen.ts")).screen;
  }
}

class FoeSheet extends ScreenSheet {
  static override DEFAULT_OPTIONS = { position: { width: 480, height: 660 } };
  static override TABS = tabs("foe", "history");
  static override PARTS = parts("combat/foe-header", "sheet/waiting", "sheet/tabs", "combat/foe", "sheet/history");

  protected override async screen(): Promise<Screen<ScreenSheet>> {
    return (await import("../combat/foe-screen.ts")).screen;
  }
}

class WorldlinerSheet extends ScreenSheet {
  static override DEFAULT_OPTIONS = { position: { width: 660, height: 780 } };
  static override TABS = tabs("skills", "equipment", "story", "history");
  static override PARTS = parts(
    "worldliner/header",
    "sheet/waiting",
    "sheet/tabs",
    "worldliner/skills",
    "worldliner/equipment",
    "worldliner/story",
    "sheet/history",
  );

  protected override async screen(): Promise<Screen<ScreenSheet>> {
    return (await import("../worldlines/worldliner-screen.ts")).screen;
  }
}

class PartySheet extends ScreenSheet {
  static override DEFAULT_OPTIONS = { position: { width: 600, height: 780 } };
  static override TABS = tabs("board", "history");
  static override PARTS = parts("sheet/waiting", "sheet/tabs", "board", "sheet/history");

  override get title(): string {
    return t("Board.title");
  }

  protected override async screen(): Promise<Screen<ScreenSheet>> {
    return (await import("../table/board-screen.ts")).screen;
  }
}

export function registerSheets(): void {
  const config = foundry.applications.apps.DocumentSheetConfig;
  const common = { makeDefault: true, label: "FF.Sheet.label" };
  config.registerSheet(Actor, SYSTEM_ID, AdventurerSheet, { ...common, types: ["adventurer"] });
  config.registerSheet(Actor, SYSTEM_ID, FoeSheet, { ...common, types: ["foe"] });
  config.registerSheet(Actor, SYSTEM_ID, WorldlinerSheet, { ...common, types: ["worldliner"] });
  config.registerSheet(Actor, SYSTEM_ID, PartySheet, { ...common, types: ["party"] });
  config.registerSheet(Item, SYSTEM_ID, FailForwardItemSheet, {
    ...common,
    types: ["skill", "gear", "trait", "origin", "expertise", "equipment"],
  });
}
