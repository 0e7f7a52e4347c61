import { expect, test } from "../../../support/index.ts";
import {
  api,
  button,
  fromMenu,
  card,
  chips,
  closeWindow,
  dialog,
  expectState,
  FIGHTER,
  MAGE,
  notice,
} from "../../../support/play.ts";
import { openSheet, SCOUT, sidebar, roll, state, submit } from "../../../support/play.ts";
import { aftermath, attack, callCombat, CRITICAL, expectRound, fightId, inChat, joinFight, MISS } from "./fight.ts";
import { resolve, row, SLED, startFight, storedChat, summaries, tracker, TROLL, WOLF } from "./fight.ts";

test("going back and forward three times leaves one set of consequences and one summary", async ({ table }) => {
  const gm = await startFight(table);
  const everyone = () => Promise.all([FIGHTER, MAGE, SCOUT, TROLL, WOLF].map((name) => state(gm, name)));
  await expect(api(gm, "rewindRound", await fightId(gm))).rejects.toThrow("No round has been resolved yet.");
  await resolve(gm);
  const open = await attack(gm, MAGE, "Magic", TROLL, [6, 6]);
  await api(gm, "choose", await attack(gm, SCOUT, "Ranged", WOLF, MISS), "push");
  const before = await everyone();
  const back = button(tracker(gm), "Back to round 2");
  for (let turn = 0; turn < 3; turn++) {
    await resolve(gm);
    await expect(summaries(gm)).toHaveCount(2);
    expect(await everyone()).toMatchObject([
      { fatigue: 6 },
      { fatigue: 2, skills: { Magic: 5 } },
      { fatigue: 3 },
      { armour: 1 },
      { status: "out" },
    ]);
    await back.click();
    await expectRound(gm, 2);
    await expect(summaries(gm)).toHaveCount(1);
    await expect(card(gm, open)).toHaveAttribute("data-outcome", "open");
    expect(await everyone()).toEqual(before);
  }

  await api(gm, "choose", open, "twist", { text: "Smoke" });
  await resolve(gm);
  await expect(api(gm, "undo", MAGE)).rejects.toThrow("Rewind the round to take it back.");
  await expect(api(gm, "rewindRound", await fightId(gm), { round: 1 })).rejects.toThrow("Round 2 has been resolved");
  await api(gm, "roll", MAGE, "Lore", { experience: true, dice: MISS });
  await back.click();
  await expect(notice(gm, "Sample mage has already acted in round 3.")).toBeVisible();
  await fromMenu(gm, "Undo the action of Sample mage");
  await expect(chips(row(gm, MAGE))).toHaveText(["Yet to act"]);
  await back.click();
  await expectRound(gm, 2);
  await expect.poll(everyone).toEqual(before);
});

test("a fleeing foe gets away, and the players decide about the rest", async ({ table }) => {
  const gm = await startFight(table);
  const fight = await fightId(gm);
  for (let copies = 0; copies < 2; copies++) await api(gm, "addAnother", fight, WOLF);
  await attack(gm, FIGHTER, "Melee", WOLF);
  await attack(gm, SCOUT, "Ranged", WOLF);
  await attack(gm, MAGE, "Magic", "Wolf 2", CRITICAL);
  await resolve(gm, { "What Troll does next": "turns to flee" });
  await expect(chips(row(gm, WOLF))).toHaveText(["Out, alive"]);
  await expect(tracker(gm)).not.toContainText(SLED);
  const sheet = await openSheet(gm, "Wolf 3");
  await button(sheet, "Mark out").click();
  await expect(chips(row(gm, "Wolf 3"))).toHaveText(["Out, alive"]);
  await closeWindow(sheet);
  await button(tracker(gm), "End the fight").click();
  await expect(dialog(gm)).toContainText("Nobody has acted in round 2");
  await submit(gm);
  await expect(summaries(gm)).toHaveCount(1);

  const player = await table.join("Player 2");
  const survivors = aftermath(player).getByRole("listitem");
  await expect(survivors.locator("p")).toHaveText([WOLF, "Wolf 2", "Wolf 3"]);
  await button(survivors.nth(0), "Question").click();
  await button(survivors.nth(1), "Spare").click();
  await button(player, "Undo the decision about Wolf 2").click();
  await button(survivors.nth(1), "Leave").click();
  await button(survivors.nth(2), "Kill").click();
  await expect(survivors.nth(2)).toContainText("Waiting for the GM to apply it.");
  await sidebar(gm, "Chat");
  await button(aftermath(gm), "Mark Wolf 3 dead").click();
  await expect(survivors).toHaveText(["Wolf is questioned", "Wolf 2 is left behind", "Wolf 3 is killed"]);
  expect(await Promise.all([WOLF, "Wolf 2", "Wolf 3"].map((name) => state(gm, name)))).toMatchObject([
    { status: "out" },
    { status: "out" },
    { status: "dead" },
  ]);
});

test("deleting a combatant or the encounter leaves each pending action to apply or discard", async ({ table }) => {
  const gm = await startFight(table);
  const player = await joinFight(table, "Player 1");
  const pushed = await attack(player, FIGHTER, "Melee", WOLF, MISS);
  await api(player, "choose", pushed, "push");
  const grown = await attack(gm, MAGE, "Magic", TROLL, [6, 6]);
  await attack(gm, SCOUT, "Ranged", TROLL, [6, 6]);
  await expect(api(player, "apply", pushed)).rejects.toThrow("Only an action that no round will resolve");

  await fromMenu(gm, "Remove Sample fighter from the fight");
  await inChat(player, () => button(card(player, pushed), "Apply").click());
  await expectState(gm, FIGHTER, { fatigue: 5 });
  await api(player, "apply", pushed);

  await callCombat(gm, "delete");
  await sidebar(gm, "Chat");
  await button(card(gm, grown), "Apply").click();
  await expectState(gm, MAGE, { skills: { Magic: 5 } });
  await expect(button(card(gm, grown), /^Push hard/)).toBeVisible();
  const sheet = await openSheet(gm, SCOUT);
  await expect(sheet.locator(".ff-waiting")).toContainText("No round will resolve this: Ranged 6 + 6");
  await button(sheet, "Discard").click();
  await expect(sheet.locator(".ff-waiting")).toHaveText("");
  expect(await state(gm, SCOUT)).toMatchObject({ skills: { Ranged: 4 } });
  expect(await state(gm, FIGHTER)).toMatchObject({ fatigue: 5 });
});

test("outside any encounter a hit is an offer, and only a deliberate one kills", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const apply = async (id: string, foe: string) => button(card(gm, id), `Apply the attack to ${foe}`).click();
  const blow = await attack(player, FIGHTER, "Melee", TROLL);
  await expect(card(player, blow)).toContainText("Waiting for the GM to apply it.");
  await apply(blow, TROLL);
  await expect(card(player, blow)).toContainText("Troll withstands the attack");
  expect(await state(gm, TROLL)).toEqual({ armour: 0, status: "fighting" });
  expect(await storedChat(player)).not.toMatch(/armour/i);
  await attack(gm, MAGE, "Magic", TROLL, CRITICAL, { kill: true });
  expect(await state(gm, TROLL)).toMatchObject({ status: "dead" });
  await expect(attack(gm, MAGE, "Magic", TROLL)).rejects.toThrow("Troll is already dead.");

  // Both are rolled while the wolf is still fighting, so neither means to kill.
  const [first, second] = [await attack(player, FIGHTER, "Melee", WOLF), await attack(player, FIGHTER, "Melee", WOLF)];
  await apply(first, WOLF);
  await expectState(player, WOLF, { status: "out" });
  await Promise.allSettled([api(gm, "accept", second)]);
  expect(await state(gm, WOLF)).toMatchObject({ status: "out" });
  await expect(button(card(gm, second), "Apply the attack to Wolf")).toHaveCount(0);
  await apply(await attack(player, FIGHTER, "Melee", WOLF), WOLF);
  await expectState(player, WOLF, { status: "dead" });
});

test("a resolved roll points to the rewind, and a deleted fight's ending offers no undo", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await callCombat(gm, "startCombat");
  const id = await roll(gm, FIGHTER, "Melee", [3, 4]);
  await api(gm, "resolveRound", await fightId(gm));
  await expect(api(gm, "undo", FIGHTER, id)).rejects.toThrow("Go back to that round in the tracker");
  const ending = await api(gm, "endFight", await fightId(gm));
  await expect(api(gm, "undo", "The party", ending)).rejects.toThrow("its ending cannot be undone");
  const latest = (await openSheet(gm, "The party", "History")).locator(".ff-history li").first();
  await expect(latest).toContainText("The fight is over");
  await expect(button(latest, /^Undo/)).toHaveCount(0);
});
