import { SYSTEM_ID } from "../../platform/system.ts";
import { allGames } from "../../registry.ts";
import { FailForwardItemSheet } from "./item-sheet.ts";
import { PartySheet } from "./party-sheet.ts";
import { PersonSheet } from "./person-sheet.ts";

/** Registers every sheet. Never rename a sheet's class: worlds store a user's choice of sheet by that name. */
export function registerSheets(): void {
  const config = foundry.applications.apps.DocumentSheetConfig;
  const usual = { makeDefault: true, label: "FF.Sheet.label" };
  for (const [type, { sheet }] of allGames().flatMap(({ actors }) => Object.entries(actors)))
    config.registerSheet(Actor, SYSTEM_ID, sheet, { ...usual, types: [type] });
  config.registerSheet(Actor, SYSTEM_ID, PartySheet, { ...usual, types: ["party"] });
  config.registerSheet(Actor, SYSTEM_ID, PersonSheet, { ...usual, types: ["person"] });
  const types = allGames().flatMap(({ items }) => Object.keys(items));
  config.registerSheet(Item, SYSTEM_ID, FailForwardItemSheet, { ...usual, types });
}
