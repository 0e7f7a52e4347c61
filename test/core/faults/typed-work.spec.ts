import type { Locator, Page } from "@playwright/test";
import { expect, ready, test } from "../../support/index.ts";
import { api, button, closeWindow, dialog, expectState, field, FIGHTER, items, kinds } from "../../support/play.ts";
import { notice, openSheet, source } from "../../support/play.ts";

async function write(sheet: Locator, text: string) {
  await button(sheet, "Edit text").click();
  await sheet.page().keyboard.press("Control+a");
  await sheet.page().keyboard.type(text);
}

const story = async (page: Page) => String(Object((await source(page, FIGHTER)).system).story);

test("closing a sheet saves what is being typed", async ({ table }) => {
  const page = await table.join("Player 1");
  let sheet = await openSheet(page, FIGHTER, "Story");
  await write(sheet, "Born at sea");
  await closeWindow(sheet);
  await expect.poll(() => story(page)).toContain("Born at sea");

  sheet = await openSheet(page, FIGHTER, "Gear & traits");
  await button(sheet, "Good axe").click();
  const item = page.locator(".ff-window", { has: page.locator(".ff-item") });
  await write(item, "Notched");
  await closeWindow(item);
  const description = async () =>
    (await items(page, FIGHTER)).find(({ name }) => name === "Good axe")?.system.description;
  await expect.poll(description).toContain("Notched");
  await api(page, "undo", FIGHTER);
  expect(await description()).not.toContain("Notched");

  await field(sheet, "Fatigue").fill("+2");
  await page.evaluate(`game.actors.getName("${FIGHTER}").sheet.close().then(() => {})`);
  await expectState(page, FIGHTER, { fatigue: 6 });
  await api(page, "set", FIGHTER, { corruption: 9 });
  expect(await kinds(page, FIGHTER)).toEqual(["edit", "edit"]);
});

test(
  "a story that is saved with no connection shows as unsaved until it is saved",
  { tag: "@faults" },
  async ({ table }) => {
    const page = await table.join("Player 1");
    const sheet = await openSheet(page, FIGHTER, "Story");
    await write(sheet, "Born at sea");
    table.link(page).disconnect();
    await page.waitForFunction("!game.socket.connected");
    await page.keyboard.press("Control+s");
    await expect(sheet.getByRole("alert")).toContainText("not saved");
    table.link(page).restore();
    await ready(page);
    await closeWindow(sheet);
    await openSheet(page, FIGHTER, "Story");
    await expect(sheet.locator("prose-mirror")).toContainText("Born at sea");
    await button(sheet, "Edit text").click();
    await page.keyboard.press("Control+s");
    await expect.poll(() => story(page)).toContain("Born at sea");
    await expect(sheet.getByRole("alert")).toHaveCount(0);
  },
);

test("the second to save one story is warned, and can keep both", async ({ table }) => {
  const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const [theirs, sheet] = [await openSheet(gm, FIGHTER, "Story"), await openSheet(one, FIGHTER, "Story")];
  await write(theirs, "Owes a debt");
  await write(sheet, "Born at sea");
  await gm.keyboard.press("Control+s");
  await expect.poll(() => story(one)).toContain("Owes a debt");
  await one.keyboard.press("Control+s");
  await expect(notice(one, "Someone else saved")).toBeVisible();
  await expect(sheet.locator(".ff-unsaved")).toContainText("Owes a debt");
  expect(await story(one)).not.toContain("Born at sea");
  await button(sheet, "Keep both").click();
  await expect.poll(() => story(gm)).toMatch(/Owes a debt.*Born at sea/);
  await expect(sheet.locator("prose-mirror")).toContainText(/Owes a debt.*Born at sea/);
  await expect(sheet.locator(".ff-unsaved")).toHaveCount(0);
});

test("a double click in a dialog, and a held Enter, act once", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await openSheet(gm, FIGHTER);
  await button(sheet, "Edit skills and groups").click();
  await button(dialog(gm), "Remove Ranged").dblclick({ delay: 100 });
  await expect(field(dialog(gm), "Skill name")).toHaveCount(15);
  await expect(button(dialog(gm), "Remove Athletics")).toBeVisible();
  await closeWindow(dialog(gm));

  await openSheet(gm, FIGHTER, "Gear & traits");
  await sheet.getByLabel("More for Good axe").click();
  await button(sheet, "Delete Good axe").focus();
  await gm.keyboard.down("Enter");
  await expect(button(dialog(gm), "Delete")).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await gm.keyboard.down("Enter");
  await gm.keyboard.up("Enter");
  await api(gm, "set", FIGHTER, { fatigue: 9 });
  expect(await kinds(gm, FIGHTER)).toEqual(["edit"]);
  await gm.keyboard.press("Enter");
  await expect(button(sheet, "Good axe")).toHaveCount(0);
  await closeWindow(sheet);

  await gm.evaluate(`Actor.create({ name: "Blank", type: "adventurer" }).then(() => {})`);
  await button(await openSheet(gm, "Blank"), "Guided creation").click();
  await dialog(gm).locator('[data-action="fill"]').click();
  await dialog(gm).locator('[type="submit"]').dblclick({ delay: 100 });
  await expect(dialog(gm).locator(".ff-form-heading")).toContainText("2 of 4");
});
