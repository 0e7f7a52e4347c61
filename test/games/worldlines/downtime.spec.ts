import type * as globals from "../../../practice/client/globals.ts";
import { expect, queueDice, test } from "../../support/index.ts";
import {
  api,
  button,
  chat,
  expectState,
  kinds,
  openSheet,
  showTab,
  source,
  submit,
  submitRefused,
} from "../../support/play.ts";
import { check, die, downtimeCard, mode, SOLDIER, startFight, undoInHistory, useBoard, WORLDLINES } from "./support.ts";

declare const { game, getDocumentClass }: typeof globals;

test.use(WORLDLINES);

test("each activity is recorded, summed up and undone", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const sheet = await openSheet(page, SOLDIER, "Equipment");
  const id = await check(page, 1);
  await api(page, "consequence", id, "A debt");
  await expect(api(page, "downtime", SOLDIER, "rest")).rejects.toThrow("No Downtime Phase is open");
  await expect(api(page, "startDowntime")).rejects.toThrow("Only a GM");
  await expect(button(sheet, "Downtime")).toHaveCount(0);
  await useBoard(gm, "Open a Downtime Phase");

  const record = async (values: Record<string, string>) => {
    await button(sheet, "Downtime").click();
    await submit(page, values);
  };
  await record({ Activity: "Rest", "What happens?": "Sleeps" });
  await record({ Activity: "Training", "Skill trained": "Weapons", "Raise its bonus by": "2" });
  await button(sheet, "Downtime").click();
  await submitRefused(page, { Activity: "Crafting" }, "Item cannot be blank");
  await submit(page, { Item: "Scope", Bonus: "2" });
  await queueDice(page, ...die(6, 5));
  await record({ Activity: "A personal goal", "Optional check": "Persuasion", Difficulty: "Difficult, TD 8(5)" });
  await record({ Activity: "Dealing with a consequence", "Consequence to close": "A debt" });
  await expect(sheet.locator("li", { hasText: "Scope" })).toContainText("+2");
  await expectState(gm, SOLDIER, { skills: { Weapons: 4 }, consequences: [] });
  await expect(api(page, "undo", SOLDIER, id)).rejects.toThrow("Dealing with a consequence");

  await button(downtimeCard(gm), "Close the Downtime Phase").click();
  await expect(button(sheet, "Downtime")).toHaveCount(0);
  const summary = ["Sleeps", "Weapons bonus +2", "made Scope", "Partial success", "Closed: A debt"];
  await expect(chat(page).last().locator("li")).toContainText(summary);
  expect(await page.evaluate(() => game.messages.contents.at(-1)!.content)).toContain("made Scope");

  for (const what of ["Rest", "Training", "Crafting", "Dealing with"]) await undoInHistory(page, SOLDIER, what);
  await expectState(gm, SOLDIER, { skills: { Weapons: 2 }, consequences: ["A debt"] });
  await showTab(sheet, "Equipment");
  await expect(button(sheet, "Scope")).toHaveCount(0);
  await expect.poll(async () => JSON.stringify((await source(gm, SOLDIER)).items)).not.toContain("Scope");
  await expect(downtimeCard(gm).locator("li")).toContainText(["A personal goal"]);
});

test("an activity and its check are undone together", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await api(gm, "startDowntime");
  await api(gm, "downtime", SOLDIER, "training", { skill: "Stealth", raise: 1, check: { skill: "Stealth" } });
  await expectState(gm, SOLDIER, { skills: { Stealth: 2 } });
  await undoInHistory(gm, SOLDIER, "Training");
  await expectState(gm, SOLDIER, { skills: { Stealth: 1 } });
  expect(await kinds(gm, SOLDIER)).toEqual([]);
});

test("a fight interrupts a downtime, which can be closed after chat is cleared", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await api(gm, "startDowntime");
  await startFight(gm);
  await expect(mode(gm)).toHaveText("Combat Encounter");
  await gm.evaluate(async () => {
    await game.combats.contents[0]!.delete();
    await getDocumentClass("ChatMessage").deleteDocuments(game.messages.map(({ id }) => id!));
  });
  await expect(mode(gm)).toHaveText("Downtime Phase");
  await mode(gm).click();
  await button(gm.locator(".ff-board"), "Close the Downtime Phase").click();
  await expect(mode(gm)).toHaveText("Narrative Scene");
});
