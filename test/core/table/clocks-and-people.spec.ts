import type * as globals from "../../../practice/client/globals.ts";
import { expect, test } from "../../support/index.ts";
import {
  button,
  card,
  closeWindow,
  dialog,
  field,
  FIGHTER,
  fill,
  fromMenu,
  openSheet,
  roll,
  showTab,
  sidebar,
  submit,
} from "../../support/play.ts";
import { board, item, openBoard, sheetOnShow } from "./board.ts";

declare const { getDocumentClass }: typeof globals;

test("a secret clock is revealed, and a player ticks it by hand and with a twist", async ({ table }) => {
  const [gm, player] = [await openBoard(await table.join("Gamemaster")), await openBoard(await table.join("Player 1"))];
  await button(board(gm), "New clock").click();
  await submit(gm, { Name: "The storm", Segments: "2", Secret: true });
  await button(board(gm), "Tick The storm").dblclick();
  await expect(item(board(gm), "The storm")).toContainText("1 of 2");
  await expect(board(player)).not.toContainText("The storm");
  await fromMenu(item(board(gm), "The storm"), "Reveal to the players");
  await button(board(player), "Take a tick off The storm").click();
  await button(card(player, await roll(player)), /^Twist/).click();
  await fill(player, { "Ticks a clock": "The storm", Ticks: "3" });
  await expect(dialog(player)).toContainText(/The storm.? \+2 · 2 of 2/);
  await dialog(player).locator("textarea").fill("The wind turns");
  await submit(player);
  await expect(item(board(gm), "The storm")).toContainText("The clock is full");
});

test("a person who is dropped on a character is a contact that opens their sheet", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const system = { story: "<p>Keeps the ferry.</p>", notes: "Owes the troll" };
  await gm.evaluate(
    (system) => getDocumentClass("Actor").create({ name: "Oda", type: "person", system }).then(Boolean),
    system,
  );
  await sidebar(gm, "Actors");
  const fighter = await openSheet(gm, FIGHTER);
  await gm.locator("#actors .directory-item", { hasText: "Oda" }).dragTo(fighter);
  await closeWindow(fighter);
  const person = await openSheet(gm, "Oda");
  await expect(field(person, "Notes for the GM alone")).toHaveValue(system.notes);
  await field(person, "Attitude").selectOption("Wary");
  await showTab(person, "History");
  await expect(person).toContainText("Attitude → Wary");

  await button(await openSheet(player, FIGHTER, "Gear & traits"), "Oda").click();
  await expect(sheetOnShow(player)).toContainText("Keeps the ferry.");
  await expect(item(sheetOnShow(player), FIGHTER)).toBeVisible();
  await expect(field(sheetOnShow(player), "Attitude")).toHaveValue("wary");
  expect(await sheetOnShow(player).innerHTML()).not.toContain(system.notes);
});
