import { expect, test } from "../../support/index.ts";
import { button, closeWindow, field, FIGHTER, fromMenu, MAGE, openSheet, PARTY, submit } from "../../support/play.ts";
import { stock } from "./support.ts";

test("arrows are counted, dragged to the stash, taken from its menu, and offered by a drag", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  await stock(one, FIGHTER, "Arrows", { kind: "supply", quantity: 12 });
  const sheet = await openSheet(one, FIGHTER, "Gear & traits");
  await one.evaluate(`void game.actors.getName("${FIGHTER}").sheet.setPosition({ left: 0, width: 390 })`);
  const arrows = sheet.locator(".ff-gear li", { hasText: "Arrows" });
  await button(arrows, "One fewer: Arrows").dblclick();
  await expect(field(arrows, "Quantity of Arrows")).toHaveValue("11");

  const board = await openSheet(one, PARTY);
  await one.evaluate(`void game.actors.getName("${PARTY}").sheet.setPosition({ left: 400 })`);
  await arrows.dragTo(board.locator('[data-section="stash"]'), { sourcePosition: { x: 4, y: 4 } });
  await submit(one, { "How many, of 11": "5" });
  await expect(field(arrows, "Quantity of Arrows")).toHaveValue("6");
  await closeWindow(board);

  const theirs = await openSheet(two, PARTY);
  const stash = theirs.locator('[data-section="stash"]');
  await fromMenu(stash, /^Take…/);
  await submit(two, { "How many, of 5": "2" });
  await expect(field(stash, "Quantity of Arrows")).toHaveValue("3");

  const mage = await openSheet(one, MAGE);
  await one.evaluate(`void game.actors.getName("${MAGE}").sheet.setPosition({ left: 400 })`);
  await arrows.dragTo(mage.locator(".ff-header"), { sourcePosition: { x: 4, y: 4 } });
  await submit(one);
  await expect(arrows).toContainText("6 offered to Sample mage");
  await button(theirs.locator('[data-section="waiting"]'), "Accept").click();
  await expect(arrows).toHaveCount(0);
  await expect(field(await openSheet(two, MAGE, "Gear & traits"), "Quantity of Arrows")).toHaveValue("8");
});
