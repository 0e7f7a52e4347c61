import { t } from "../../platform/language.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { ScreenSheet } from "./actor-sheet.ts";
import { FailForwardItemSheet } from "./item-sheet.ts";
import type { Screen } from "./screen.ts";

type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

function parts(...names: string[]): Parts {
  return Object.fromEntries(
    names.map((name) => [name.replace(/.*\/((adventurer|worldliner)-)?/, ""), { template: templatePath(name) }]),
  );
}

function tabs(...ids: string[]): Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration> {
  return { primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "FF.Tab" } };
}

class AdventurerSheet extends ScreenSheet {
  static override DEFAULT_OPTIONS = { position: { width: 640, height: 860 } };
  static override TABS = tabs("skills", "gear", "story", "history");
  static override PARTS = parts(
    "games/range/sheets/adventurer-header",
    "core/sheets/waiting",
    "core/sheets/tabs",
    "games/range/sheets/adventurer-skills",
    "games/range/sheets/adventurer-gear",
    "games/range/sheets/adventurer-story",
    "core/sheets/history",
  );

  protected override async screen(): Promise<Screen<ScreenSheet>> {
    return (await import("../../../games/range/applications/sheets/adventurer-sheet.ts")).screen;
  }
}

class FoeSheet extends ScreenSheet {
  static override DEFAULT_OPTIONS = { position: { width: 480, height: 660 } };
  static override TABS = tabs("foe", "history");
  static override PARTS = parts(
    "games/range/sheets/foe-header",
    "core/sheets/waiting",
    "core/sheets/tabs",
    "games/range/sheets/foe",
    "core/sheets/history",
  );

  protected override async screen(): Promise<Screen<ScreenSheet>> {
    return (await import("../../../games/range/applications/sheets/foe-sheet.ts")).screen;
  }
}

class WorldlinerSheet extends ScreenSheet {
  static override DEFAULT_OPTIONS = { position: { width: 660, height: 780 } };
  static override TABS = tabs("skills", "equipment", "story", "history");
  static override PARTS = parts(
    "games/worldlines/sheets/worldliner-header",
    "core/sheets/waiting",
    "core/sheets/tabs",
    "games/worldlines/sheets/worldliner-skills",
    "games/worldlines/sheets/worldliner-equipment",
    "games/worldlines/sheets/worldliner-story",
    "core/sheets/history",
  );

  protected override async screen(): Promise<Screen<ScreenSheet>> {
    return (await import("../../../games/worldlines/applications/sheets/worldliner-sheet.ts")).screen;
  }
}

class PartySheet extends ScreenSheet {
  static override DEFAULT_OPTIONS = { position: { width: 600, height: 780 } };
  static override TABS = tabs("board", "history");
  static override PARTS = parts("core/sheets/waiting", "core/sheets/tabs", "core/sheets/board", "core/sheets/history");

  override get title(): string {
    return t("Board.title");
  }

  protected override async screen(): Promise<Screen<ScreenSheet>> {
    return (await import("./party-sheet.ts")).screen;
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
