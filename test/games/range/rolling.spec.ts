import { expect, queueDice, test } from "../../support/index.ts";
import {
  button,
  callOn,
  card,
  chips,
  closeWindow,
  dialog,
  enter,
  expectState,
  field,
  FIGHTER,
  fill,
  MAGE,
  notice,
  openSheet,
  posting,
  roll,
  rollSkill,
  showTab,
  skillRow,
  submit,
  submitRefused,
} from "../../support/play.ts";

test("the dialog's odds follow each tick, and the card says where they came from", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  const sheet = await openSheet(one, FIGHTER);
  await expect(skillRow(sheet, "Melee")).toContainText(/5–9\s*67%/);
  await expect(sheet.locator(".ff-risk")).toHaveText(["wounded on 2–3 · 8%", "cannot trigger yet"]);

  const critical = card(one, await rollSkill(sheet, "Melee", [3, 3]));
  await expect(chips(critical)).toHaveText(["Level 4", "Critical", "+1 experience"]);

  await button(sheet, "Melee").click();
  const odds = dialog(one).getByRole("status");
  await expect(odds).toHaveText("Succeeds on 5–9 67%");
  for (const [values, expected] of [
    [{ "Any other modifier": "-5" }, "Empty range: it will fail 0%"],
    [{ "Easier +1": true }, "Succeeds on 5 11%"],
    [{ "Good axe +1": true }, "Succeeds on 5–6 25%"],
    [{ "Shield wall +1": true }, "Succeeds on 5–7 42%"],
    [{ "Spend an experience for +1": "An unwritten experience" }, "Succeeds on 5–8 56%"],
    [{ "Harder −1": true }, "Succeeds on 5–7 42%"],
  ] as const) {
    await fill(one, values);
    await expect(odds).toHaveText(expected);
  }
  await queueDice(one, 3, 4);
  const id = await posting(one, () => submit(one, { "What are you trying to prevent?": "The sled tips over" }));

  const seen = card(two, id);
  await expect(seen).toContainText("“The sled tips over”");
  await expect(seen.locator(".ff-die")).toHaveText(["3", "4"]);
  await expect(seen.locator(".ff-verdict")).toHaveText("7 · Success");
  await expect(seen.locator(".ff-sum.is-hit")).toHaveText(["5", "6", "7"]);
  await expect(seen.locator(".ff-sum.is-wound")).toHaveText(["2", "3"]);
  await expect(seen.locator(".ff-sum.is-rolled")).toHaveText("7");
  for (const modifier of ["Level 4", "Easier +1", "Harder −1", "Good axe +1", "Shield wall +1", "Experience +1"]) {
    await expect(seen).toContainText(modifier);
  }
  await expect(button(sheet, "Experience 0")).toBeVisible();
  await expect(critical).toHaveClass(/is-folded/);

  await button(sheet, "Stealth").click();
  await dialog(one).getByText("Visibility and dice").click();
  await submitRefused(one, { "First die, if rolled elsewhere": "7", "Second die": "5" }, /face.*1 to 6.*7/);
  const typed = await posting(one, () => submit(one, { "First die, if rolled elsewhere": "5" }));
  await expect(chips(card(two, typed))).toHaveText(["Level 1", "Stealth level +1", "Dice rolled elsewhere"]);
  await expect(field(sheet, "Level of Stealth")).toHaveValue("2");
});

test("a low roll wounds, and corruption prompts only its owner", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  const sheet = await openSheet(two, MAGE);
  await enter(field(sheet, "Fatigue"), "4");
  await expectState(two, MAGE, { fatigue: 4 });
  const id = await rollSkill(sheet, "Magic", [1, 2]);
  await expect(card(two, id)).toContainText("Corruption stirs");
  await expect(card(one, id)).toContainText("Wound: Distracted");
  await expect(card(one, id)).not.toContainText("Corruption");
  await expect(card(two, id)).toContainText("needed 5–9");
  await expect(skillRow(sheet, "Magic")).toContainText(/5–8\s*56%/);

  await button(sheet, "Distracted −1").click();
  await submit(two, { Name: "Burnt hand", Group: "Physical" });
  await expect(button(sheet.locator('[data-skill-group="physical"]'), "Burnt hand −1")).toBeVisible();
  await expect(skillRow(sheet, "Magic")).toContainText("5–9");
  await expect(skillRow(sheet, "Melee")).toContainText(/none\s*0%/);

  const hopeless = card(two, await rollSkill(sheet, "Melee", [2, 3]));
  await expect(button(hopeless, /^Push hard not with an empty range/)).toBeDisabled();
  await button(one, "Help: your +1 saves this").click();
  await expect(hopeless).toHaveAttribute("data-outcome", "helped");
});

test("Wealth is spent on a failure, and has no options", async ({ table }) => {
  const page = await table.join("Player 1");
  const sheet = await openSheet(page, FIGHTER);
  await expect(card(page, await rollSkill(sheet, "Wealth 2", [2, 4]))).toHaveAttribute("data-outcome", "success");
  const bought = card(page, await rollSkill(sheet, "Wealth 2", [1, 2], { "What are you buying?": "A mule" }));
  await expect(bought).toContainText("3 · Overspent");
  await expect(button(bought, /Push hard|Help/)).toHaveCount(0);
  await expectState(page, FIGHTER, { skills: { Wealth: 1 }, wounds: [] });

  await button(sheet, "Wealth 1").click();
  await submitRefused(page, { Price: "2" }, "beyond the means of Sample fighter");
  await closeWindow(dialog(page));
  await button(bought, "Undo the roll").click();
  await expect(button(sheet, "Wealth 2")).toBeVisible();
});

test("users' words stay text everywhere", async ({ table }) => {
  const words = `<img src=x onerror="throw 1"> [[1d6]] @UUID[Actor.x]`;
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  await callOn(one, [FIGHTER, "Good axe"], "update", { name: words });
  const sheet = await openSheet(one, FIGHTER);
  await enter(field(sheet, "Name"), words);
  const id = await rollSkill(sheet, "Melee", [6, 5], {
    "What are you trying to prevent?": words,
    [`${words} +1`]: true,
  });
  await expect(card(two, id).locator(".ff-aim")).toHaveText(`“${words}”`);
  await expect(card(two, id)).toContainText(`${words} +1`);
  await button(card(one, id), /^Twist/).click();
  await submit(one, { "What interrupted you?": words });
  await expect(card(one, id)).toHaveClass(/is-folded/);
  await button(card(one, id), "Write what happened").click();
  await submit(one, { "Write what happened": words });
  await expect(card(two, id).locator(".ff-note")).toHaveText(words);
  await expect(card(two, id)).toContainText(`The trouble: ${words}`);

  await roll(one, words, "Melee", [2, 4], { experience: true });
  await showTab(sheet, "History");
  await button(sheet, /^Undo: Melee: Twist/).click();
  await expect(notice(one, "cannot be undone")).toContainText(words);
  const injected = 'img[src="x"], .inline-roll, .content-link';
  await expect(one.locator(injected)).toHaveCount(0);

  // With its actor gone, a card falls back on what its message stored.
  await callOn(await table.join("Gamemaster"), words, "delete");
  await expect(card(two, id)).toContainText("no longer on any character's sheet");
  await expect(card(two, id)).toContainText(`“${words}”`);
  await expect(two.locator(injected)).toHaveCount(0);
});
