import { expect, test } from "../../support/index.ts";
import {
  api,
  button,
  callOn,
  card,
  chips,
  closeWindow,
  dialog,
  enter,
  field,
  fromMenu,
  FIGHTER,
  fill,
  MAGE,
  notice,
  openSheet,
  placeTokens,
  roll,
  rollSkill,
  SCOUT,
  showTab,
  source,
  state,
  submit,
  submitRefused,
} from "../../support/play.ts";

test("gear is added, edited, worn out, repaired and deleted", async ({ table }) => {
  const page = await table.join("Player 1");
  const sheet = await openSheet(page, FIGHTER, "Gear & traits");
  const item = page.locator(".ff-window", { has: page.locator(".ff-item") });
  await button(sheet, "Add gear").click();
  await enter(field(item, "Name"), "Rope");
  await field(item, "Quality").selectOption("good");
  await enter(field(item, "Quantity"), "3");
  await enter(field(item, "Breaks at wear"), "1");
  await button(item, "Edit text").click();
  await page.keyboard.type("Forty feet");
  await page.keyboard.press("Control+s");
  const rope = sheet.locator(".ff-gear li", { hasText: "Rope" });
  await expect(rope).toContainText(/Good \+1[^]*\/ 1/);
  await closeWindow(item);
  await expect(field(rope, "Quantity of Rope")).toHaveValue("3");
  await enter(field(rope, "Quantity of Rope"), "1");

  await button(card(page, await roll(page)), /^Hard success/).click();
  await submit(page, { "Pay with": "Rope (breaks)" });
  await expect(chips(rope)).toHaveText(["Broken"]);
  await showTab(sheet, "Skills");
  await button(sheet, "Athletics").click();
  await expect(field(dialog(page), "Good axe +1")).toBeVisible();
  await expect(dialog(page)).not.toContainText("Rope");
  await closeWindow(dialog(page));

  await showTab(sheet, "Gear & traits");
  await fromMenu(rope, "Repair Rope");
  await expect(chips(rope)).toHaveText(["Good +1"]);
  await button(rope, "Rope").click();
  await expect(field(item, "Wear")).toHaveValue("0");
  await expect(field(item, "Quantity")).toHaveValue("1");
  await expect(item).toContainText("Forty feet");
  await closeWindow(item);
  await fromMenu(rope, "Delete Rope");
  await submit(page);
  await expect(rope).toHaveCount(0);

  await button(sheet, "Add a trait").click();
  await enter(field(item, "Name"), "Iron grip");
  await field(item, "Kind").selectOption("ability");
  await expect(chips(sheet.locator("li", { hasText: "Iron grip" }))).toHaveText(["Ability +1"]);
  await closeWindow(item);
  await showTab(sheet, "History");
  await expect(sheet.locator(".ff-history")).toContainText("Rope wear +1");
});

test("a pip sets a skill's level, on a sheet that leaves the hotbar free", async ({ table }) => {
  const page = await table.join("Player 1", { viewport: { width: 1280, height: 800 } });
  const sheet = await openSheet(page, FIGHTER);
  const [box, hotbar] = [await sheet.boundingBox(), await page.locator("#hotbar").boundingBox()];
  expect(box!.y + box!.height).toBeLessThanOrEqual(hotbar!.y);

  const row = sheet.locator(".ff-skills li", { hasText: "Melee" });
  await row.locator(".ff-diamonds span").nth(5).dblclick();
  await expect(field(row, "Level of Melee")).toHaveValue("6");
  await expect(row.locator(".ff-range")).toHaveText("5–11");
  await row.locator(".is-on").last().click();
  await expect(row.locator(".is-on")).toHaveCount(5);
});

test("skills and groups are added, renamed, moved and removed without harming History", async ({ table }) => {
  const page = await table.join("Player 1");
  const sheet = await openSheet(page, FIGHTER);
  const id = await rollSkill(sheet, "Melee", [5, 5]);
  await button(sheet, "Edit skills and groups").click();
  const editor = dialog(page);
  await button(editor, "Remove Social").click();
  await expect(notice(page, "still holds “Persuasion”")).toBeVisible();
  await button(editor, "Add a group").click();
  await field(editor, "Group name").nth(3).fill("War");
  await field(editor, "Wound name").nth(3).fill("Shaken");
  await field(editor, "Skill name").first().fill("Lore");
  await submitRefused(page, {}, "Two skills are called “Lore”");
  await field(editor, "Skill name").first().fill("Axes");
  await fill(page, { "Group of Axes": "War" });
  const war = editor.getByRole("group", { name: "War" });
  await button(war, "Add a skill").click();
  await field(war, "Skill name").nth(1).fill("Tactics");
  await button(editor, "Move Tactics up").click();
  await button(editor, "Move War up").click();
  await button(editor, "Remove Stealth").click();
  await submit(page);

  await expect(sheet.locator(".ff-group h2")).toHaveText(["Physical", "Mental", "War", "Social", "Other"]);
  await expect(sheet.locator(".ff-group").nth(2).locator("li button")).toHaveText(["Tactics", "Axes"]);
  await expect(button(sheet, "Stealth")).toHaveCount(0);
  await expect(field(sheet, "Level of Axes")).toHaveValue("5");
  await expect(card(page, id)).toContainText("Melee level +1");
  await expect(card(page, await rollSkill(sheet, "Axes", [1, 2]))).toContainText("Wound: Shaken");
  await button(card(page, id), "Undo the roll").click();
  await expect(field(sheet, "Level of Axes")).toHaveValue("4");
});

test("worn gear dragged to another character arrives worn, and a long History has pages", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await api(gm, "set", FIGHTER, { wear: { "Mail shirt": 2 } });
  const giver = await openSheet(gm, FIGHTER, "Gear & traits");
  await gm.evaluate(`void game.actors.getName("${FIGHTER}").sheet.setPosition({ left: 0 })`);
  const taker = await openSheet(gm, MAGE, "Gear & traits");
  await giver
    .locator("li", { hasText: "Mail shirt" })
    .dragTo(taker.locator(".ff-header"), { sourcePosition: { x: 4, y: 4 } });
  await expect(field(taker, "Wear on Mail shirt")).toHaveValue("2");
  await expect(giver.locator("li", { hasText: "Mail shirt" })).toHaveCount(0);

  for (let edit = 0; edit < 16; edit++) await api(gm, "set", MAGE, { fatigue: edit % 13 });
  await showTab(taker, "History");
  await expect(taker.locator(".ff-history li")).toHaveCount(15);
  await button(taker, "Older").click();
  await expect(taker.locator(".ff-history li")).toHaveText([/Fatigue → 0/, /Mail shirt \+1 · from Sample fighter/]);
  await expect(taker).toContainText("Page 2");
  await button(taker, "Newer").click();
  await expect(taker.locator(".ff-history li").first()).toContainText("Fatigue → 2");
});

test(
  "hand edits by macro and by token bar become entries, and leave the starting values",
  { tag: "@v13" },
  async ({ table }) => {
    const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
    await placeTokens(gm, FIGHTER, [{}]);
    const before = await state(one, FIGHTER);
    await callOn(one, FIGHTER, "update", {
      "system.fatigue.value": 7,
      "system.corruption.value": 1,
      "system.race": "Gnome",
    });
    await callOn(one, [FIGHTER, "Melee"], "update", { system: { level: 2 } });
    await callOn(one, [FIGHTER, "Mail shirt"], "update", { "system.wear.value": 2 });
    await callOn(one, FIGHTER, "update", { "system.fatigue.value": 7 });
    await expect(callOn(one, FIGHTER, "update", { "system.fatigue.value": "abc" })).rejects.toThrow(/Fatigue.*abc/);
    for (const [bar, typed, expected] of [
      ["fatigue", "-2", 5],
      ["corruption", "9", 9],
    ] as const) {
      await field(one, `${bar} of ${FIGHTER}`).fill(typed);
      await one.keyboard.press("Enter");
      await expect(field(gm, `${bar} of ${FIGHTER}`)).toHaveValue(String(expected));
    }

    const sheet = await openSheet(one, FIGHTER, "History");
    await expect(sheet.locator(".ff-history li p:first-child")).toHaveText(
      ["Corruption → 9", "Fatigue −2", "Mail shirt wear → 2", "Melee level → 2", "Fatigue → 7"].map(
        (edit) => `Edited by hand · ${edit}`,
      ),
    );
    expect((await source(one, FIGHTER)).system).toMatchObject({
      race: "Gnome",
      fatigue: { value: 4 },
      corruption: { value: 1 },
    });
    for (let edits = 5; edits > 0; edits--) await api(one, "undo", FIGHTER);
    expect(await state(one, FIGHTER)).toEqual(before);
  },
);

test("a duplicate, an import and an unlinked token inherit the numbers but not the open roll", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await api(gm, "choose", await roll(gm, FIGHTER, "Melee", [5, 5]), "push");
  const open = await roll(gm, FIGHTER, "Melee", [1, 2]);
  const inherited = await state(gm, FIGHTER);
  expect(inherited).toMatchObject({ fatigue: 5, skills: { Melee: 5 }, wounds: [{ group: "physical" }] });

  await callOn(gm, FIGHTER, "clone", { name: "Duplicate" }, { save: true });
  await callOn(gm, SCOUT, "importFromJSON", JSON.stringify({ ...(await source(gm, FIGHTER)), name: "Import" }));
  const [token] = await placeTokens(gm, FIGHTER, [{ actorLink: false }]);
  for (const copy of ["Duplicate", "Import", token!]) {
    expect(await state(gm, copy)).toEqual(inherited);
    const sheet = await openSheet(gm, copy, "History");
    await expect(sheet.locator(".ff-history li")).toHaveCount(3);
    await expect(button(sheet, /^Settle your/)).toHaveCount(0);
    await showTab(sheet, "Skills");
    await button(card(gm, await rollSkill(sheet, "Melee", [6, 5])), /^Push hard/).click();
    await expect(field(sheet, "Fatigue")).toHaveValue("6");
    await closeWindow(sheet);
  }
  expect(await state(gm, FIGHTER)).toEqual(inherited);
  await expect(card(gm, open)).toHaveAttribute("data-outcome", "open");
});

test.describe("in a new world", () => {
  test.use({ world: { empty: true } });

  test("the GM's first visit makes one party, which every player owns", async ({ table }) => {
    const [one, gm] = [await table.join("Player 1"), await table.join("Gamemaster")];
    const parties = `game.actors.filter(({ type }) => type === "party").map(({ isOwner }) => isOwner)`;
    await expect.poll(() => one.evaluate(parties)).toEqual([true]);
    await table.reload(gm);
    await gm.evaluate(`Actor.create({ name: "Another", type: "party" }).then(() => {})`);
    await expect(notice(gm, "exactly one party")).toBeVisible();
    expect(await gm.evaluate(parties)).toEqual([true]);
    await expect(await openSheet(one, "The party")).toContainText("No player has a character yet");
  });
});
