import { expect, test } from "../../support/index.ts";
import {
  button,
  card,
  closeWindow,
  enter,
  expectState,
  field,
  grant,
  openSheet,
  showTab,
  sidebar,
  submit,
} from "../../support/play.ts";
import { checkFrom, die, verdict, WORLDLINES } from "./support.ts";

test.use(WORLDLINES);

test("the GA makes a character, and its player picks dice, specialties and equipment", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await sidebar(gm, "Actors");
  await button(gm, "Create Actor").click();
  const creating = gm.locator("dialog");
  await expect(creating.locator('[name="type"] option')).toHaveCount(2);
  await creating.locator('[name="name"]').fill("Pilot");
  await creating.locator('[type="submit"]').click();
  await expect(gm.locator(".ff-skills li")).toHaveCount(15);
  await grant(gm, "Pilot", "Player 1", 3);
  await expectState(page, "Pilot", { energy: null, health: null });

  const sheet = await openSheet(page, "Pilot");
  const warning = sheet.getByText("usually has one each of");
  await expect(warning).toHaveCount(0);
  await field(sheet, "Die of Intellect").selectOption("10");
  await expect(warning).toBeVisible();
  await field(sheet, "Die of Combat").selectOption("6");
  await expect(warning).toHaveCount(0);
  await button(sheet, "Swap two dice").click();
  await submit(page, { Swap: "Wisdom d8", With: "Charisma d4" });
  await expectState(gm, "Pilot", { traits: { combat: 6, wisdom: 4, intellect: 10, charisma: 8 } });

  const item = page.locator(".ff-window", { has: page.locator(".ff-item") });
  const add = async (what: string, name: string, bonus: string) => {
    await button(sheet, what).click();
    await enter(field(item, "Name"), name);
    await expect(button(sheet, name)).toBeVisible();
    await enter(field(item, "Bonus"), bonus);
    await closeWindow(item);
  };
  await add("Add a specialty", "Astrogation", "1");
  await expect(field(sheet, "Training bonus of Astrogation")).toHaveValue("+1");
  await enter(field(sheet, "Training bonus of Astrogation"), "2");
  await showTab(sheet, "Equipment");
  await add("Add equipment", "Star chart", "1");
  await showTab(sheet, "Skills");
  const id = await checkFrom(sheet, "Astrogation", die(10, 3), { "Star chart +1": true });
  await expect(verdict(gm, id)).toHaveText("6 · Success");
  await expect(card(page, id)).toContainText(/Intellect d10[^]*Training \+2[^]*Star chart \+1/);

  await button(sheet, "Delete Astrogation").click();
  await submit(page);
  await expect(sheet.locator(".ff-skills li")).toHaveCount(15);
  await expect(card(page, id)).toContainText("Astrogation");
});
