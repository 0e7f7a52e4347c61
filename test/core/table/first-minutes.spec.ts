import type * as globals from "../../../practice/client/globals.ts";
import { expect, queueDice, ready, test } from "../../support/index.ts";
import { api, button, callOn, closeWindow, dialog, field, fill, notice, source, state } from "../../support/play.ts";
import { submit, submitRefused } from "../../support/play.ts";
import { actorNames, giveBlank, next, sheetOnShow, welcome } from "./board.ts";

declare const { game, getDocumentClass }: typeof globals;

test.use({ world: { empty: true } });

test(
  "an empty world reaches a settled roll within eight clicks",
  { tag: ["@faults", "@v13"] },
  async ({ table, page }) => {
    let clicks = 0;
    await page.exposeFunction("countClick", () => clicks++);
    await page.addInitScript("addEventListener('pointerdown', () => countClick(), true)");
    await page.goto(`${table.url}/join`);
    await page.locator('select[name="userid"]').selectOption({ label: "Gamemaster" });
    // Opening the list and picking a name, which Playwright does without the pointer.
    clicks += 2;
    await button(page, "Join the game").click();
    await ready(page);

    await button(welcome(page), "Take a ready-made character").click();
    await button(dialog(page), "Take this character").click();
    await queueDice(page, 6, 4);
    await button(sheetOnShow(page), "Melee").click();
    await button(dialog(page), "Roll").click();
    await button(page.locator("#chat"), /^Push hard/).click();
    await expect(page.locator("#chat .ff-card[data-outcome]").last()).toHaveAttribute("data-outcome", "push");
    expect(clicks).toBeGreaterThan(2);
    expect(clicks).toBeLessThanOrEqual(8);
  },
);

test("a player who may not create actors is guided through a blank one", { tag: "@faults" }, async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await button(welcome(player), "Make a character").click();
  await expect(notice(player, "Ask the GM to give you a blank character")).toBeVisible();
  await giveBlank(gm, "Newcomer", "adventurer", "Player 1");
  await gm.evaluate(async () => {
    const system = { kind: "race", group: "social", gift: "Honeyed voice" };
    await getDocumentClass("Item").create({ name: "Siren", type: "origin", system });
  });
  await player.waitForFunction(() => game.items.size);

  await button(welcome(player), "Make a character").click();
  const form = dialog(player);
  const box = (group: string, skill: string) =>
    form.getByRole("group", { name: group }).getByRole("checkbox", { name: skill });
  await fill(player, { Race: "Siren" });
  await expect(form).toContainText("Honeyed voice");
  const social = form.getByRole("group", { name: "Social" });
  await expect(social).toContainText(/Social: \+2 to 3 skills, 0 picked\s*Persuasion 0\s*5 · 11%/);
  await box("Social", "Persuasion +2 → 42%").check();
  await expect(social).toContainText(/Social: \+2 to 3 skills, 1 picked\s*Persuasion 2\s*5–7 · 42%/);
  await expect(box("Social", "Persuasion +2 42%")).toBeChecked();
  await submitRefused(player, {}, "Physical needs +2 on exactly 1 of its skills, and has it on 0.");
  await box("Physical", "Stealth").check();
  await button(form, "Fill the rest at random").click();
  await expect(form.getByRole("checkbox", { checked: true })).toHaveCount(5);

  await next(player, "training", {});
  await fill(player, { Training: "Caravan guard" });
  for (const ticked of await form.getByRole("group", { name: "Mental" }).getByRole("checkbox").all())
    await ticked.uncheck();
  await button(form, "Back").click();
  await expect(box("Social", "Persuasion")).toBeChecked();
  await expect(box("Physical", "Stealth")).toBeChecked();
  await next(player, "training");
  await box("Mental", "Lore +2").check();
  await box("Mental", "Lore −1").check();
  await button(form, "Fill the rest at random").click();
  await expect(form.getByRole("checkbox", { name: "Lore", checked: true })).toHaveCount(1);
  await next(player, "practice");
  await next(player, "a name");
  await submitRefused(player, { Name: " " }, "Name cannot be blank.");
  const promised = await form.innerText();
  await submit(player, { Name: "Lorelei" });

  await expect(field(sheetOnShow(player), "Race")).toHaveValue("Siren");
  const { Wealth, ...skills } = (await state(player, "Lorelei")).skills;
  for (const [name, level] of Object.entries(skills))
    expect(promised.replaceAll("−", "-")).toContain(`${name} ${level}\n`);
  // A race gives 10 levels, a training 6 and practice 6.
  expect([Wealth, Object.values(skills).reduce((sum, level) => sum + level)]).toEqual([2, 22]);
  const items = (await source(player, "Lorelei")).items as { name: string; type: string }[];
  expect(items.filter(({ type }) => type === "trait").map(({ name }) => name)).toEqual([
    "Honeyed voice",
    expect.any(String),
  ]);
  expect(await actorNames(player)).toEqual(["The party", "Lorelei"]);
  await expect(api(player, "takeReadyMade", "The Caravan Guard", { actor: "Lorelei" })).rejects.toThrow("not a blank");
});

test("the welcome card chooses the game and hands out ready-made characters", { tag: "@faults" }, async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await button(welcome(gm), "Take a ready-made character").click();
  await submit(gm, { Character: "The Hedge Scholar", Name: "Wren", "Played by": "Player 2" });
  await closeWindow(sheetOnShow(gm));
  expect(await state(gm, "Wren")).toMatchObject({ skills: { Magic: 4, Melee: -1 } });
  expect(
    await gm.evaluate(() => {
      const user = game.users.getName("Player 2")!;
      return [user.character?.name, user.character?.testUserPermission(user, "OWNER")];
    }),
  ).toEqual(["Wren", true]);

  await expect(button(welcome(player), /instead/)).toHaveCount(0);
  await giveBlank(gm, "Newcomer", "worldliner", "Player 1");
  await callOn(gm, "Newcomer", "update", { system: { story: "<p>Born on a barge.</p>", energy: { max: 5 } } });
  await button(welcome(gm), "Play Worldlines instead").click();
  await expect(welcome(player)).toContainText("This world plays Worldlines.");
  await button(welcome(player), "Take a ready-made character").click();
  await expect(field(dialog(player), "Character").locator("option")).toHaveCount(4);
  await submit(player, { Character: "The Veteran" });
  await expect(button(sheetOnShow(player), "Weapons")).toHaveCount(1);
  expect(await state(player, "The Veteran")).toMatchObject({
    traits: { combat: 10 },
    energy: { max: 5 },
    skills: { Weapons: 2, Tactics: 1 },
  });
  expect(await api(player, "text", "The Veteran")).toContain("Born on a barge.");
  await button(welcome(player), "Read the rules").click();
  await expect(player.locator(".journal-sheet")).toContainText("Worldlines");
});
