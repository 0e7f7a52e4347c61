import { expect, test } from "../../support/index.ts";
import {
  api,
  button,
  callOn,
  card,
  dialog,
  enter,
  expectState,
  field,
  FIGHTER,
  fill,
  holdBroadcasts,
  kinds,
  MAGE,
  notice,
  openSheet,
  roll,
  showTab,
  skillRow,
  source,
  submit,
  submitRefused,
  wound,
} from "../../support/play.ts";

test("half-written notes and a Twist keep their text and caret while others act", async ({ table }) => {
  const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const sheet = await openSheet(one, FIGHTER, "Story");
  const typeAround = async (interruption: () => Promise<void>) => {
    await one.keyboard.type("The bridge");
    for (let steps = 0; steps < "bridge".length; steps++) await one.keyboard.press("ArrowLeft");
    await interruption();
    await one.keyboard.type("rope-");
  };
  await button(sheet, "Edit text").click();
  await typeAround(async () => {
    await api(gm, "set", FIGHTER, { fatigue: 9 });
    await expect(field(sheet, "Fatigue")).toHaveValue("9");
  });
  await one.keyboard.press("Control+s");
  await expect.poll(() => source(gm, FIGHTER)).toMatchObject({ system: { story: "<p>The rope-bridge</p>" } });

  const id = await roll(one, FIGHTER, "Melee", [6, 5]);
  await button(card(one, id), /^Twist/).click();
  await expect(field(dialog(one), "What interrupted you?")).toBeFocused();
  await typeAround(async () => {
    await api(gm, "help", MAGE, id);
    await expect(card(one, id)).toContainText("Sample mage gives +1");
  });
  await submit(one);
  await expect(card(gm, id)).toContainText("The trouble: The rope-bridge");
});

test("a focused button keeps its meaning when someone else's change redraws it", async ({ table }) => {
  const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await api(one, "set", FIGHTER, { fatigue: 9 });
  const sheet = await openSheet(one, FIGHTER, "History");
  await button(sheet, /^Undo: .*Fatigue/).focus();
  await api(gm, "set", FIGHTER, { corruption: 7 });
  await expect(sheet.locator(".ff-history li")).toHaveCount(2);
  await one.keyboard.press("Enter");
  await expectState(one, FIGHTER, { fatigue: 4, corruption: 7 });

  const id = await roll(one);
  await button(card(one, id), "Write what happened").focus();
  await expect(card(gm, id)).toBeVisible();
  await api(gm, "choose", id, "push");
  await expect(card(one, id)).toHaveAttribute("data-outcome", "push");
  await expect(
    card(one, id)
      .or(button(card(one, id), "Write what happened"))
      .and(one.locator(":focus")),
  ).toHaveCount(1);
});

test("ten skills are filled by keyboard on a scrolled sheet", async ({ table }) => {
  const page = await table.join("Player 1", { viewport: { width: 1440, height: 640 } });
  const sheet = await openSheet(page, FIGHTER);
  const skills = "Magic,Lore,Perception,Survival,First Aid,Persuasion,Deception,Intimidation,Insight,Performance".split(
    ",",
  );
  await field(sheet, "Level of Magic").focus();
  for (const skill of skills) {
    await expect(field(sheet, `Level of ${skill}`)).toBeFocused();
    await page.keyboard.press("Control+a");
    for (const key of ["6", "Tab", "Tab"]) await page.keyboard.press(key);
  }
  await expect(skillRow(sheet, "Performance")).toContainText("5–11");
  await expectState(page, FIGHTER, { skills: Object.fromEntries(skills.map((skill) => [skill, 6])) });
  await expect(field(sheet, "Level of Wealth")).toBeFocused();
  await expect(field(sheet, "Level of Wealth")).toBeInViewport();
  await expect(field(sheet, "Level of Melee")).not.toBeInViewport();
});

test("no number becomes NaN or text, whatever is typed", async ({ table }) => {
  const page = await table.join("Player 1");
  const sheet = await openSheet(page, FIGHTER);
  const numbers = [
    ["Skills", "Fatigue", "Fatigue"],
    ["Skills", "Corruption", "Corruption"],
    ["Skills", "Level of Melee", "Level"],
    ["Gear & traits", "Quantity of Good axe", "Quantity"],
    ["Gear & traits", "Wear on Good axe", "Wear"],
  ] as const;
  for (const [tab, label, name] of numbers) {
    await showTab(sheet, tab);
    const input = field(sheet, label);
    const [before, shown] = [await source(page, FIGHTER), await input.inputValue()];
    for (const typed of ["", "abc", "1,5", "1e9", name === "Level" ? "-2" : "99999999"]) {
      await enter(input, typed);
      await expect(input).toHaveValue(shown);
      await expect(
        notice(page, new RegExp(typed ? `${name} must be.*“${typed}”` : `${name} cannot be blank`)),
      ).toBeVisible();
      await page.evaluate("ui.notifications.clear()");
    }
    expect(await source(page, FIGHTER)).toEqual(before);
    await enter(input, "=1");
    await expect(input).toHaveValue("1");
  }

  await showTab(sheet, "Skills");
  await button(sheet, "Ranged").click();
  for (const typed of ["abc", "1,5", "1e9"]) await submitRefused(page, { "Any other modifier": typed }, `“${typed}”`);
  for (const [typed, odds] of [
    ["+1", "5–6 25%"],
    ["0", "5 11%"],
    ["-1", "fail 0%"],
    ["", "5 11%"],
  ] as const) {
    await fill(page, { "Any other modifier": typed });
    await expect(dialog(page).getByRole("status")).toContainText(odds);
  }
  expect(await kinds(page, FIGHTER)).not.toContain("roll");
});

test("renaming wound 2 while another client adds wound 4 keeps all four", { tag: "@faults" }, async ({ table }) => {
  const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
  for (const group of ["physical", "social", "physical"]) await api(gm, "adjust", [FIGHTER], { wounds: 1, group });
  await roll(gm, FIGHTER, "First Aid", [2, 3], { target: FIGHTER });
  const sheet = await openSheet(one, FIGHTER);
  await expect(button(sheet, "Injured · stabilised")).toBeVisible();
  await button(sheet, "Reputation −1").click();
  const release = holdBroadcasts(table, one);
  await api(gm, "adjust", [FIGHTER], { wounds: 1, group: "mental" });
  await submit(one, { Name: "Called a coward" });
  await release();
  await expect((await openSheet(one, FIGHTER)).locator('[data-action="editMark"].ff-chip')).toHaveText([
    "Injured · stabilised",
    "Injured 2 −1",
    "Distracted −1",
    "Called a coward −1",
  ]);
});

test("editing the sheet ten times while wounded moves no level and resets no field", async ({ table }) => {
  const page = await table.join("Player 1");
  const before = await source(page, FIGHTER);
  await wound(page, FIGHTER, "Melee");
  const sheet = await openSheet(page, FIGHTER, "Story");
  for (let edit = 1; edit <= 10; edit++) {
    await button(sheet, "Edit text").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.type(`Day${edit}`);
    await page.keyboard.press("Control+s");
    await expect
      .poll(() => source(page, FIGHTER))
      .toMatchObject({ system: { story: expect.stringContaining(`Day${edit}`) } });
  }
  await roll(page, FIGHTER, "First Aid", [2, 3], { target: FIGHTER });
  await api(page, "rest", FIGHTER, "long");
  await expect(sheet.locator(".ff-skills li", { hasText: "Melee" })).toContainText("5–9");
  await callOn(page, FIGHTER, "update", { "system.fatigue.value": 2 });
  const after = await source(page, FIGHTER);
  expect(after.items).toEqual(before.items);
  expect(after.system).toEqual({ ...Object(before.system), story: expect.any(String), ledger: expect.any(Object) });
});
