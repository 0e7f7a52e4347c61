import { expect, test } from "../../support/index.ts";
import {
  api,
  button,
  callOn,
  card,
  chat,
  chips,
  dialog,
  expectState,
  field,
  FIGHTER,
  MAGE,
  notice,
  openSheet,
  roll,
  rollSkill,
  SCOUT,
  sidebar,
  state,
  submit,
  submitRefused,
  switchOn,
  wound,
} from "../../support/play.ts";

test("the GM strikes a help, closes a roll and overrules another", async ({ table }) => {
  const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const id = await roll(one);
  const [theirs, mine] = [card(gm, id), card(one, id)];
  await button(theirs, /^Help/).click();
  await submit(gm, { "Who helps": MAGE });
  await expect(mine).toHaveAttribute("data-outcome", "helped");
  await button(theirs, "Details").click();
  await button(theirs, "Strike the help of Sample mage").click();
  await expect(mine).toHaveAttribute("data-outcome", "open");
  await expect(api(gm, "help", MAGE, id)).rejects.toThrow("The GM struck the help of Sample mage");

  await expect(button(mine, "Overrule or close")).toHaveCount(0);
  await button(theirs, "Overrule or close").click();
  await submit(gm, { Outcome: "Close it as a failure", Reason: "Too slow" });
  await expect(mine).toContainText("Ruled by the GM · “Too slow”");
  await expect(mine).toHaveAttribute("data-outcome", "failure");
  await expect(api(one, "undo", FIGHTER)).rejects.toThrow("Only a GM can undo");
  await button(theirs, "Undo the ruling").click();

  await button(mine, /^Push hard/).click();
  await expect(theirs).toHaveAttribute("data-outcome", "push");
  await button(theirs, "Overrule or close").click();
  await submit(gm, { Outcome: "It fails" });
  await expect(mine).toHaveAttribute("data-outcome", "failure");
  await expectState(one, FIGHTER, { fatigue: 5 });
});

test("from the party board the GM gives and takes, and can reopen a wound", async ({ table }) => {
  const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const scout = await state(gm, SCOUT);
  const board = await openSheet(gm, "The party");
  await button(board, "Give or take").click();
  await submitRefused(gm, {}, "That would change nothing");
  await submitRefused(gm, { Fatigue: "lots" }, /Fatigue must be a whole number.*lots/);
  await submit(gm, {
    [SCOUT]: false,
    Fatigue: "2",
    Corruption: "-1",
    Experience: "1",
    Wounds: "2",
    Reason: "Avalanche",
  });
  const injured = { group: "physical", stabilised: false };
  await expectState(one, FIGHTER, { fatigue: 6, corruption: 0, experience: 1, wounds: [injured, injured] });
  await expectState(one, MAGE, { fatigue: 3, corruption: 4, experience: 1, wounds: [injured, injured] });
  expect(await state(one, SCOUT)).toEqual(scout);
  await expect(chat(one).last()).toContainText("From the GM · “Avalanche”");
  await expect(chips(board.locator(".ff-member", { hasText: MAGE }))).toHaveText(["Injured −1", "Injured 2 −1"]);

  await button(board, FIGHTER).click();
  const sheet = gm.locator(".ff-window", { has: gm.locator(".ff-skills") });
  await button(sheet, "Give or take").click();
  await submit(gm, { Experience: "-1", Wounds: "-1" });
  await expectState(one, FIGHTER, { experience: 0, wounds: [injured] });
  await roll(one, FIGHTER, "First Aid", [2, 4], { target: FIGHTER });
  await button(sheet, "Injured · stabilised").click();
  await submit(gm, { "Reopen it": true });
  await expectState(one, FIGHTER, { wounds: [injured] });

  const shared = await openSheet(one, "The party");
  await expect(button(shared, "Give or take")).toHaveCount(0);
  await roll(one);
  await button(shared, /^Beyond your reach/).click();
  await expect(board).toContainText("The table is waiting for nobody");
  await callOn(gm, "The party", "delete");
  await expect(notice(gm, "cannot be deleted")).toBeVisible();
  await expect(shared).toBeVisible();
});

test("each setting changes the rules from then on, and rewrites nothing", async ({ table }) => {
  const [gm, one] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await wound(one, FIGHTER, "Melee");
  await wound(one, FIGHTER, "Lore");
  const early = await roll(one, FIGHTER, "Melee", [3, 3]);
  const failed = card(one, await roll(one, FIGHTER, "Melee", [5, 4]));
  await expect(button(failed, "Amend the roll")).toBeVisible();
  await expect(button(failed, "Spend an experience for +1")).toHaveCount(0);

  await switchOn(
    gm,
    "Criticals on a 5",
    "Scars clear every wound",
    "Experience after the dice",
    "Only the GM corrects dice",
  );
  await expect(button(failed, /^Amend|^Undo/)).toHaveCount(0);
  await button(failed, "Spend an experience for +1").click();
  await submit(one);
  await expect(failed).toHaveAttribute("data-outcome", "success");
  await expectState(one, FIGHTER, { experience: 0 });

  const sheet = await openSheet(one, FIGHTER);
  await expect(card(one, await rollSkill(sheet, "Melee", [1, 4]))).toContainText("Critical");
  expect(await api(one, "action", await rollSkill(sheet, "Melee", [3, 3]))).toMatchObject({ critical: false });
  expect(await api(one, "action", early)).toMatchObject({ critical: true });

  const strict = "only the GM may type dice";
  await expect(api(one, "undo", FIGHTER)).rejects.toThrow(strict);
  await expect(api(one, "roll", FIGHTER, "Melee", { dice: [2, 3] })).rejects.toThrow(strict);
  const pushed = card(one, await rollSkill(sheet, "Melee", [6, 5]));
  await button(pushed, /^Push hard/).click();
  await button(pushed, "Undo Push hard").click();
  await expect(pushed).toHaveAttribute("data-outcome", "open");

  await button(sheet, "Take a scar…").first().click();
  await expect(dialog(one)).toContainText("2 wounds go");
  await submit(one);
  await expectState(one, FIGHTER, { wounds: [], skills: { Melee: 3, Lore: 1 } });
});

test("the world's default skills reach new characters, and old ones on request", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await api(gm, "set", FIGHTER, { skills: { Melee: 5 } });
  await sidebar(gm, "Settings");
  await button(gm, "Configure Settings").click();
  await button(gm, "Edit the list").click();
  const names = field(dialog(gm), "Skill name");
  await names.first().fill("Swordplay");
  await button(dialog(gm), "Remove Performance").click();
  await button(dialog(gm), "Add a skill").first().click();
  await expect(names.nth(5)).toHaveValue("");
  await names.nth(5).fill("Sailing");
  await submit(gm);
  await gm.evaluate(`Actor.create({ name: "Newcomer", type: "adventurer" }).then(() => {})`);
  const { skills } = await state(gm, "Newcomer");
  expect(skills).toMatchObject({ Swordplay: 0, Sailing: 0, Wealth: 2 });
  expect(skills).not.toHaveProperty("Performance");
  await expectState(gm, FIGHTER, { skills: { Melee: 5 } });

  await button(gm, "Edit the list").click();
  await submit(gm, { "Apply to existing characters": true });
  await expectState(gm, FIGHTER, { skills: { Swordplay: 5, Sailing: 0, Performance: 0 } });
  await button(gm, "Edit the list").click();
  await submit(gm, {
    "Apply to existing characters": true,
    "Also delete their skills that are not on this list": true,
  });
  expect(Object.keys((await state(gm, FIGHTER)).skills).sort()).toEqual(Object.keys(skills).sort());
  await api(gm, "undo", FIGHTER);
  await expectState(gm, FIGHTER, { skills: { Swordplay: 4 } });
});
