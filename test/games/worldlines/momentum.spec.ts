import type { Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import { storedChat } from "../range/combat/fight.ts";
import { expect, queueDice, test } from "../../support/index.ts";
import {
  api,
  button,
  fromMenu,
  callOn,
  card,
  chat,
  chips,
  dialog,
  expectState,
  fill,
  openSheet,
  posting,
  sidebar,
  submit,
} from "../../support/play.ts";
import {
  attackOn,
  combatant,
  die,
  encounter,
  energy,
  ENGINEER,
  ENVOY,
  expectPhase,
  mode,
  momentumDice,
  moveTo,
  openTracker,
  SOLDIER,
  startFight,
  verdict,
  WORLDLINES,
} from "./support.ts";

declare const { game }: typeof globals;

test.use(WORLDLINES);

/** Calls a method of the encounter, as a module would, and resolves to its round afterwards. */
const asModule = (page: Page, method: string) =>
  page.evaluate(async (method) => {
    const combat = game.combats.contents[0]!;
    await Reflect.get(combat, method).call(combat);
    return combat.round;
  }, method);

test("the GA sets the teams, breaks a tie, and lets momentum be stolen", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const [theirs, mine] = [await openTracker(gm), await openTracker(page)];
  await fromMenu(theirs, `Move ${ENVOY} to the opposition`);
  await expect(mine.locator("ol").last()).toContainText(ENVOY);
  await expect(combatant(mine, "Raider")).not.toContainText("d6");
  await queueDice(page, ...momentumDice(6, 2, 1, 5, 3));
  await button(mine, "Roll for momentum").click();
  await expect(mine.locator("h2")).toHaveText("Tied: the GA decides");
  await expect(button(mine, /^(Next|Momentum to)/)).toHaveCount(0);
  await expect(api(page, "nextPhase", await encounter(page))).rejects.toThrow("tied");
  await expect(api(page, "giveMomentum", await encounter(page), 0)).rejects.toThrow("Only a GM");

  await button(theirs, "Momentum to the opposition").click();
  await expect(mine.locator("h3").first()).toHaveText("The opposition has momentum");
  await expect(mine.locator(".ff-rail li")).toHaveText(["Opposition", "Party", "Refresh", "Statuses"]);
  await button(theirs, /^Let the party steal momentum/i).click();
  await expect(mine.getByRole("status")).toContainText("The party has momentum from round 2");
  await expect(mine.locator("h3").first()).toHaveText("The opposition has momentum");
  await moveTo(theirs, "Party", "Refresh", "Statuses", "Party");
  await expect(mine.locator("h3").first()).toHaveText("The party has momentum");
});

test("with no GA online, Energy is spent, overspent and refreshed", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  await startFight(one);
  const [mine, yours] = [await openTracker(one), await openTracker(two)];
  await queueDice(one, ...die(10, 4));
  const first = await posting(one, () => attackOn(mine, "Raider").click());
  await fromMenu(mine, `Spend the Energy of ${SOLDIER}`);
  await button(dialog(one), "Reload").click();
  await submit(one);
  await expect(attackOn(mine, "Raider")).toContainText("1 Energy short");
  await fromMenu(mine, `Another attack or check for ${SOLDIER}`);
  await fill(one, { Skill: "Hand-to-Hand" });
  await expect(dialog(one)).toContainText("Energy overspent by 1");
  const second = await posting(one, () => submit(one));
  await expect(combatant(yours, SOLDIER)).toContainText("Energy 0 of 4");
  await attackOn(yours, "Raider").click();
  await expectState(one, ENGINEER, energy(2));

  await moveTo(mine, "Opposition", "Refresh");
  await expect(combatant(yours, SOLDIER)).toContainText("Energy 4 of 4");
  await expect(combatant(yours, ENGINEER)).toContainText("Energy 2 of 4");
  await button(yours, "Refresh Energy").click();
  await expect(combatant(mine, ENGINEER)).toContainText("Energy 4 of 4");
  await expect(button(yours, "Refresh Energy")).toHaveCount(0);
  await sidebar(two, "Chat");
  await expect(verdict(two, first)).toHaveText("7 · Success");
  await expect(chips(card(two, second))).toContainText(["Energy overspent by 1"]);
});

test("a refresh taken late does not give back the next round's Energy", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  const fight = await startFight(one);
  await api(two, "spend", ENGINEER, 3);
  await asModule(one, "nextRound");
  const tracker = await openTracker(two);
  await expectPhase(tracker, 2, "Active team");
  await posting(two, () => attackOn(tracker, "Raider").click());
  await api(two, "refreshEnergy", fight, ENGINEER);
  await expectState(two, ENGINEER, energy(2));
});

test("a module's next and previous turn move a phase, and its rounds move a round", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const tracker = await openTracker(gm);
  await queueDice(gm, ...momentumDice(9, 4, 1, 3, 2));
  const steps: [string, number, string][] = [
    ["nextRound", 1, "Active team"],
    ["nextTurn", 1, "Reactive team"],
    ["previousTurn", 1, "Active team"],
    ["nextRound", 2, "Active team"],
    ["previousTurn", 1, "Statuses"],
    ["nextTurn", 2, "Active team"],
    ["previousRound", 1, "Active team"],
  ];
  await api(gm, "spend", SOLDIER, 3);
  for (const [method, round, phase] of steps) {
    expect(await asModule(gm, method), method).toBe(round);
    await expectPhase(tracker, round, phase);
  }
  await expectState(gm, SOLDIER, energy(1));
  await button(tracker, "Undo the momentum roll").click();
  await expect(mode(gm)).toHaveText("Narrative Scene");
});

test("a repeated step back counts once, and numbers may be text", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [fight, tracker] = [await encounter(gm), await openTracker(gm)];
  await api(gm, "rollMomentum", fight, { dice: [4, 4, 1, 4, 4] });
  await api(gm, "giveMomentum", fight, "1");
  await api(gm, "nextPhase", fight, { step: "0" });
  for (const step of ["1", "1", 0, 0]) await api(gm, "previousPhase", fight, { step });
  await expectPhase(tracker, 1, "Active team");
  await expect(tracker.locator("h3").first()).toHaveText("The opposition has momentum");
  await button(tracker, "Undo who has momentum").click();
  await expect(tracker.locator("h2")).toHaveText("Tied: the GA decides");
  await api(gm, "endFight", fight);
  expect(await gm.evaluate(() => game.combats.size)).toBe(0);
});

test("the momentum roll does not give away a hidden combatant", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const tracker = await openTracker(gm);
  await fromMenu(tracker, "Hide Raider captain from the players");
  await expect(chips(combatant(tracker, "Raider captain"))).toHaveText(["Hidden"]);
  for (const team of [0, 1]) await api(gm, "setTeam", await encounter(gm), "Raider captain", team);
  await startFight(gm);
  await expect(chat(page).last()).toContainText(/The party 13[^]*The opposition 5/);
  await expect((await openSheet(page, "The party", "History")).locator(".ff-history li")).toHaveText([/13 to 5/]);
  await expect(chat(page).last()).not.toContainText("captain");
  const theirs = await openTracker(page);
  await expect(theirs.locator(".ff-combatant")).toHaveCount(4);
  await fromMenu(tracker, "Hide Raider from the players");
  await expect(theirs.locator(".ff-empty")).toHaveText("Nobody in sight.");
});

test("what a hidden NPC does stays with the GA, until they roll for it in public", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const tracker = await openTracker(gm);
  await fromMenu(tracker, "Hide Raider captain from the players");
  await expect(chips(combatant(tracker, "Raider captain"))).toHaveText(["Hidden"]);
  await startFight(gm);
  await moveTo(tracker, "Opposition");
  await expect(attackOn(tracker, SOLDIER)).toContainText("Raider captain");
  await queueDice(gm, ...die(8, 1));
  const attack = await posting(gm, () => attackOn(tracker, SOLDIER).click());
  await fromMenu(tracker, "Another attack or check for Raider captain");
  await posting(gm, () => submit(gm));
  await api(gm, "spend", "Raider captain", 1);
  await api(gm, "undo", "Raider captain");
  await api(gm, "spend", SOLDIER, 1);
  await expect(chat(page).last()).toContainText(SOLDIER);
  expect(await page.locator("body").innerHTML()).not.toContain("captain");

  const augment = { actor: "Raider captain" };
  await expect(api(gm, "check", SOLDIER, "Stealth", { augment })).rejects.toThrow("is hidden, and this roll is public");
  await api(gm, "setGmless", true);
  await page.waitForFunction(() => game.actors.getName("Raider captain")!.isOwner);
  await expect((await openTracker(page)).locator(".ff-combatant")).toHaveCount(4);
  await sidebar(page, "Chat");

  await api(gm, "reveal", attack);
  await expect(chat(page).last()).toContainText(/Raider captain[^]*Combat/);
  const open = await api(gm, "check", "Raider captain", "Wisdom", { mode: "public" });
  await expect(card(page, open)).toContainText("Wisdom");
});

test("an NPC's numbers stay with the GA when a refresh or an edit is taken back", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await callOn(gm, "Raider", "update", { "system.energy.max": 7 });
  const fight = await startFight(gm);
  for (const step of [0, 1]) await api(gm, "nextPhase", fight, { step });
  await api(gm, "undo", ENGINEER);
  await api(gm, "undo", ENVOY);
  await expectPhase(await openTracker(page), 1, "Energy refresh");
  await expect(api(page, "previousPhase", fight)).rejects.toThrow("One of the GM's characters depends on that");
  await api(gm, "previousPhase", fight);
  await api(gm, "addStatus", "Raider", "Aiming");
  await api(gm, "undo", "Raider");
  expect(await storedChat(gm)).not.toMatch(/Energy →|Aiming/);
});

test("Energy that is changed by hand takes a due refresh first", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  await startFight(one);
  const tracker = await openTracker(two);
  const edits = [
    () => callOn(two, ENGINEER, "modifyTokenAttribute", "energy", -1, true),
    () => api(two, "set", ENGINEER, { energy: 3 }),
  ];
  for (const [index, edit] of edits.entries()) {
    await asModule(one, "nextRound");
    await expectPhase(tracker, index + 2, "Active team");
    await expect(button(tracker, "Refresh Energy")).toHaveCount(index);
    await edit();
    await posting(two, () => attackOn(tracker, "Raider").click());
    await expectState(two, ENGINEER, energy(1));
  }
});
