// What Foundry does around a system that its types do not show, and that the practice table therefore imitates.
import { expect, queueDice, test } from "./support/index.ts";
import { button, card, dialog, FIGHTER, kinds, openSheet, posting, roll, showTab, skillRow } from "./support/play.ts";

test("only the main mouse button presses ours, and a minimised sheet shows nothing", async ({ table }) => {
  const page = await table.join("Player 1");
  await roll(page);
  const sheet = await openSheet(page, FIGHTER, "History");
  await button(sheet, /^Undo/).click({ button: "right" });
  // Commands run in order, so this one waits for any undo.
  await roll(page);
  expect(await kinds(page, FIGHTER)).toEqual(["roll", "roll"]);

  await sheet.locator(".window-title").dblclick();
  await expect(sheet.locator(".window-content")).toHaveCSS("display", "none");
  await sheet.locator(".window-title").dblclick();
  await showTab(sheet, "Skills");
  await expect(button(sheet, "Melee")).toBeVisible();
});

test("a card keeps Tab and Space from Foundry's keybindings, and no other key", async ({ table }) => {
  const page = await table.join("Player 1");
  const id = await roll(page);
  const options = card(page, id).locator(".ff-options button");
  await options.first().press("Tab");
  await expect(options.nth(1)).toBeFocused();
  await button(card(page, id), /^Push hard/).press("Space");
  await expect(card(page, id)).toHaveAttribute("data-outcome", "push");
  await card(page, id).press("b");
  await expect(page.locator(".ff-board")).toBeVisible();
});

test("a hotbar macro is given no event, and still rolls at once with Shift", { tag: "@faults" }, async ({ table }) => {
  const page = await table.join("Player 1");
  const slot = page.locator('#hotbar [data-slot="1"]');
  const sheet = await openSheet(page, FIGHTER);
  // At its full height the sheet covers the hotbar.
  await page.evaluate(`void game.actors.getName("${FIGHTER}").sheet.setPosition({ top: 0, height: 500 })`);
  await skillRow(sheet, "Melee").dragTo(slot, { sourcePosition: { x: 4, y: 4 } });
  await queueDice(page, 3, 4);
  const id = await posting(page, () => button(slot, /Melee/).click({ modifiers: ["Shift"] }));
  await expect(card(page, id)).toHaveAttribute("data-outcome", "success");
  await expect(dialog(page)).toHaveCount(0);
});
