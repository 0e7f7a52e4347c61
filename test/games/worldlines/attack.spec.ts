import { expect, test } from "../../support/index.ts";
import { queueDice } from "../../support/dice.ts";
import { button, card, enter, expectState, field, openSheet, PARTY, posting, submit } from "../../support/play.ts";
import { die, SOLDIER, WORLDLINES } from "./support.ts";

test.use(WORLDLINES);

test("a player attacks from the sheet, and the GA applies the damage from the board later", async ({ table }) => {
  const page = await table.join("Player 1");
  const sheet = await openSheet(page, SOLDIER);
  await button(sheet, /^Attack/).click();
  await queueDice(page, ...die(10, 1));
  const id = await posting(page, () => submit(page, { Target: "Raider" }));
  await expect(card(page, id)).toContainText("2 damage to Raider is pending.");
  await expect(sheet.locator(".ff-loadout")).toContainText("+1 · damage 4 · 5 of 6 shots");
  await button(sheet, /^Reload/).click();
  await expect(sheet.locator(".ff-loadout")).toContainText("6 of 6 shots");
  for (const [name, typed, value] of [
    ["Energy", "+2", "3"],
    ["Health", "-3", "7"],
    ["Health", "-12", "0"],
  ] as const) {
    await enter(field(sheet, name), typed);
    await expect(field(sheet, name)).toHaveValue(value);
  }

  const gm = await table.join("Gamemaster");
  const row = (await openSheet(gm, PARTY)).getByRole("listitem").filter({ hasText: "A hit on Raider" });
  await button(row, /^Half: 2/).dblclick();
  await expect(row).toHaveCount(0);
  await expect(card(page, id)).toContainText("Raider: Health −2");
  await button(card(gm, id), "Apply 4").click();
  await expectState(page, "Raider", { health: { value: 6 } });
  await button(card(gm, id), "Undo the damage").click();
  await expect(row).toHaveCount(1);
});
