import { encounter, SOLDIER, startFight, check } from "../../games/worldlines/macros.ts";
import { callCombat, fightId } from "../../games/range/macros.ts";
import { cardText } from "../../support/node/cards.ts";
import { fill, pressOnTracker, shown, submit } from "../../support/node/dialogs.ts";
import {
  api,
  checksOptions,
  eventually,
  expect,
  FIGHTER,
  holdBroadcasts,
  MAGE,
  placeTokens,
  refuses,
  roll,
  state,
  test,
  testIn,
  writes,
  type Client,
} from "../../support/node/index.ts";
import { bonuses, createEffect, historyLines, openSheet } from "./effects.ts";

const ALL = "system.bonus.all";
const worldlines = testIn({ game: "worldlines" });

const openRoll = (client: Client, skill: string) =>
  client.evaluate(`game.system.dialogs.roll(game.user.character.items.getName("${skill}").uuid)`);

test("an effect adds to a roll under its name, and a later change rewrites no roll", async ({ one }) => {
  const id = await createEffect(one, FIGHTER, "Blessed", {
    changes: [
      [ALL, 1],
      ["system.bonus.physical", "1"],
    ],
  });
  expect(bonuses(one, FIGHTER)).toEqual({ all: 1, physical: 1 });
  expect(await cardText(one, await roll(one, FIGHTER, "Lore"))).toContain("Blessed +1");
  const melee = await roll(one, FIGHTER, "Melee", [6, 4]);
  const before = await api(one, "action", melee);
  expect(before).toMatchObject({ outcome: "success" });
  await api(one, "setEffect", FIGHTER, { id, name: "Cursed", bonus: -3 });
  expect(bonuses(one, FIGHTER)).toEqual({ all: -3, physical: 1 });
  await api(one, "removeEffect", FIGHTER, id);
  expect(await api(one, "action", melee)).toEqual(before);
  expect(await cardText(one, melee)).toContain("Blessed +2");
  expect(await api(one, "action", await roll(one, FIGHTER, "Melee", [6, 4]))).toMatchObject({ outcome: "open" });
});

test("an effect on any other number does nothing, and the sheet says so", async ({ one }) => {
  const before = await state(one, FIGHTER);
  const keys = ["system.fatigue.value", "system.fatigue.max", "system.bonus.luck"];
  await createEffect(one, FIGHTER, "Odd", {
    changes: [
      ...keys.map((key): [string, number] => [key, 2]),
      [ALL, 5, "override"],
      [ALL, "1d4"],
      [ALL, 0.5],
      ["flags.module.glow", 3],
    ],
  });
  const actor = one.game.actors.getName(FIGHTER)!;
  expect(await state(one, FIGHTER)).toEqual(before);
  expect(actor.system).toMatchObject({ fatigue: { value: before.fatigue, max: 13 } });
  expect(actor.flags).toMatchObject({ module: { glow: 3 } });
  expect(bonuses(one, FIGHTER)).toEqual({});
  const texts = await openSheet(one, FIGHTER);
  expect(texts(".ff-effects li > p")).toEqual([
    `Odd ${[...keys, ALL, ALL, ALL].map((key) => `Does nothing: ${key}`).join(" · ")}`,
  ]);
});

test("an item's effect counts while it is carried, and follows it to a new owner", async ({ gm }) => {
  await createEffect(gm, FIGHTER, "Runes", { changes: [[ALL, 2]], item: "Good axe" });
  await createEffect(gm, FIGHTER, "Dormant", { changes: [[ALL, 5]], item: "Good axe", transfer: false });
  expect(bonuses(gm, FIGHTER)).toEqual({ all: 2 });
  const trade = await api(gm, "give", FIGHTER, MAGE, "Good axe");
  expect([bonuses(gm, FIGHTER), bonuses(gm, MAGE)]).toEqual([{}, { all: 2 }]);
  await api(gm, "undo", FIGHTER, trade);
  expect([bonuses(gm, FIGHTER), bonuses(gm, MAGE)]).toEqual([{ all: 2 }, {}]);
  await api(gm, "set", FIGHTER, { quantities: { "Good axe": 0 } });
  expect(bonuses(gm, FIGHTER)).toEqual({});
});

test("an item with an effect does not join a stack without it", async ({ gm }) => {
  await api(gm, "set", FIGHTER, { quantities: { "Good axe": 2 } });
  await api(gm, "give", FIGHTER, MAGE, "Good axe", { quantity: 1 });
  const axe = gm.game.actors.getName(FIGHTER)!.items.getName("Good axe");
  await api(gm, "setEffect", axe, { name: "Runes", bonus: 1 });
  await api(gm, "give", FIGHTER, MAGE, "Good axe");
  expect(bonuses(gm, MAGE)).toEqual({ all: 1 });
});

test("rounds follow the ledgers through a rewind, and end with the fight", async ({ gm }) => {
  await createEffect(gm, FIGHTER, "Ready", { changes: [[ALL, 1]], rounds: 1 });
  await callCombat(gm, "startCombat");
  expect(bonuses(gm, FIGHTER)).toEqual({ all: 1 });
  await callCombat(gm, "nextRound");
  expect(bonuses(gm, FIGHTER)).toEqual({});
  await createEffect(gm, FIGHTER, "Haste", { changes: [[ALL, 2]], rounds: 2 });
  await api(gm, "setEffect", FIGHTER, { name: "Long", bonus: 4, rounds: 9 });
  await callCombat(gm, "nextRound");
  const texts = await openSheet(gm, FIGHTER);
  expect(texts(".ff-effects li > p")).toEqual([
    "Ready All rolls +1 · Ended",
    "Haste All rolls +2 · 1 round left",
    "Long All rolls +4 · 8 rounds left",
  ]);
  await callCombat(gm, "nextRound");
  expect(bonuses(gm, FIGHTER)).toEqual({ all: 4 });
  await callCombat(gm, "previousRound");
  expect(bonuses(gm, FIGHTER)).toEqual({ all: 6 });
  await api(gm, "endFight", await fightId(gm));
  expect(bonuses(gm, FIGHTER)).toEqual({});
});

test("an effect's icon leaves its token when it ends, and returns with a rewind", async ({ gm }) => {
  await callCombat(gm, "startCombat");
  const id = await createEffect(gm, FIGHTER, "Haste", { changes: [[ALL, 1]], rounds: 1 });
  const effect = gm.game.actors.getName(FIGHTER)!.effects.get(id)!;
  let isDrawn: boolean | undefined;
  const token = { actor: { appliedEffects: [effect] }, renderFlags: { set: () => (isDrawn = effect.isTemporary) } };
  Object.assign(Object(await gm.evaluate("canvas")), { tokens: { placeables: [token] } });
  await callCombat(gm, "nextRound");
  await eventually(() => expect(isDrawn).toBe(false));
  await callCombat(gm, "previousRound");
  await eventually(() => expect(isDrawn).toBe(true));
});

test("typed values and two effects of one name count, on their own token alone, until disabled", async ({ gm }) => {
  const [first = "", second = ""] = await placeTokens(gm, FIGHTER, [{ actorLink: false }, { actorLink: false }]);
  await createEffect(gm, first, "Omen", { changes: [[ALL, "+1"]] });
  const id = await createEffect(gm, first, "Omen", { changes: [["system.bonus.physical", "-2"]] });
  const card = async (actor: string) => (await cardText(gm, await roll(gm, actor))).match(/Omen \S\d/g);
  expect(await card(first)).toEqual(["Omen +1", "Omen −2"]);
  expect(await card(second)).toBeNull();
  await gm.evaluate(`fromUuidSync("${first}").effects.get("${id}").update({ disabled: true })`);
  expect(await card(first)).toEqual(["Omen +1"]);
});

test("a quick button, the roll dialog and the help dialog each name an effect", async ({ gm, one, two, three }) => {
  const id = await roll(one, FIGHTER, "Melee", [6, 5]);
  await api(three, "help", "Sample scout", id);
  await createEffect(gm, MAGE, "Cursed", { changes: [[ALL, "-20"]] });
  await two.evaluate(
    `game.messages.find(({ system }) => system.entry === "${id}").renderHTML().then((html) => document.body.append(html))`,
  );
  (await shown(two, '[data-action="help"]')).click();
  expect((await shown(two, ".ff-dialog")).textContent).toContain("Cursed −20");
  await createEffect(gm, FIGHTER, "Cursed", { changes: [[ALL, "-20"]] });
  await openRoll(one, "Melee");
  expect((await shown(one, ".ff-dialog")).textContent).toContain("Cursed −20");
  await callCombat(gm, "startCombat");
  await pressOnTracker(two, "act");
  expect((await shown(two, '.ff-tracker [data-action="quick"]')).textContent).toMatch(/\b0%.*Cursed/s);
});

worldlines("the check dialog and the attack button count an effect", async ({ gm, one }) => {
  await startFight(gm);
  await createEffect(gm, SOLDIER, "Stims", {
    changes: [
      ["system.bonus.combat", "+20"],
      ["system.bonus.all", "+1"],
    ],
  });
  await openRoll(one, "Awareness");
  expect((await shown(one, ".ff-dialog")).textContent).toContain("Stims +1");
  await one.evaluate("new CONFIG.ui.combat().render({ force: true, combat: game.combat })");
  expect((await shown(one, '.ff-tracker [data-action="attack"]')).textContent).toContain("100%");
});

test("the sheet's odds and the forecast count an effect", async ({ gm }) => {
  const forecast = async () => (await api<{ dice: { rounds: number } }>(gm, "forecast", await fightId(gm))).dice.rounds;
  const texts = await openSheet(gm, FIGHTER);
  const odds = () => texts('[data-tab="skills"] li').find((text) => text.includes("Melee"));
  const [rounds, before] = [await forecast(), odds()];
  await api(gm, "setEffect", FIGHTER, { name: "Cursed", bonus: -9, to: "physical" });
  expect(await forecast()).toBeGreaterThan(rounds);
  expect(before).not.toMatch(/\b0%/);
  await eventually(() => expect(odds()).toMatch(/\b0%/));
});

test("the list adds, switches off and deletes, and History undoes each", async ({ one }) => {
  const texts = await openSheet(one, FIGHTER);
  const press = async (action: string) => (await shown(one, `[data-action="${action}"]`)).click();
  await press("editEffect");
  await fill(one, "name", "Blessed");
  await fill(one, "rounds", "3");
  await submit(one);
  await press("effectOff");
  await eventually(() => expect(texts(".ff-effects li > p")).toEqual(["Blessed All rolls +1 · Switched off"]));
  expect(bonuses(one, FIGHTER)).toEqual({});
  await press("deleteEffect");
  await eventually(() => expect(texts(".ff-effects li > p")).toEqual([]));
  const [added, off, deleted] = await api<{ id: string }[]>(one, "history", FIGHTER).then((all) => all.slice(-3));
  expect((await historyLines(one, FIGHTER)).slice(-3)).toEqual([
    expect.stringMatching(/Blessed · All rolls \+1 · 3 rounds/),
    expect.stringMatching(/Blessed · Switched off/),
    expect.stringMatching(/[Dd]eleted Blessed/),
  ]);
  await refuses("undoBlocked", one, "undo", FIGHTER, added!.id);
  await api(one, "undo", FIGHTER, deleted!.id);
  await api(one, "undo", FIGHTER, off!.id);
  expect(bonuses(one, FIGHTER)).toEqual({ all: 1 });
  await api(one, "undo", FIGHTER, added!.id);
  expect(one.game.actors.getName(FIGHTER)!.effects.size).toBe(0);
});

test("a repeated change counts once, and bad terms are refused", async ({ table, one, two }) => {
  const id = await api(one, "setEffect", FIGHTER, { name: "Blessed", bonus: 1 });
  const other = await table.join("Player 1");
  const release = holdBroadcasts(table, other);
  await api(one, "setEffect", FIGHTER, { id, disabled: true });
  await api(other, "setEffect", FIGHTER, { id, disabled: true });
  await release();
  await writes([], one, "setEffect", FIGHTER, { id, disabled: true });
  expect((await historyLines(one, FIGHTER)).filter((text) => text.includes("Switched off"))).toHaveLength(1);
  await refuses("notOwner", two, "removeEffect", FIGHTER, id);
  await refuses("unknownEffect", one, "removeEffect", FIGHTER, "none");
  await refuses("blank", one, "setEffect", FIGHTER, { bonus: 1 });
  await expect(api(one, "setEffect", FIGHTER, { id, to: "luck" })).rejects.toThrow(/Adds to/);
  await expect(api(one, "setEffect", FIGHTER, { id, bonus: 100 })).rejects.toThrow(/Bonus/);
  await checksOptions(one, "setEffect", FIGHTER);
});

worldlines("an effect adds to its Trait's checks for its rounds, with no GA online", async ({ one }) => {
  const fight = await encounter(one);
  await startFight(one);
  await createEffect(one, SOLDIER, "Stims", {
    changes: [
      ["system.bonus.wisdom", 2],
      ["system.traits.combat", 4, "override"],
    ],
    rounds: 1,
  });
  expect(one.game.actors.getName(SOLDIER)!.system).toMatchObject({ traits: { combat: 10 } });
  expect(await cardText(one, await check(one, 3))).toContain("Stims +2");
  await callCombat(one, "nextRound");
  expect(await cardText(one, await check(one, 3))).not.toContain("Stims");
  await api(one, "previousPhase", fight);
  expect(bonuses(one, SOLDIER)).toEqual({ wisdom: 2 });
});

test("an effect that a module switches on counts its rounds from then", async ({ gm }) => {
  await api(gm, "setEffect", FIGHTER, { name: "Rage", bonus: 1, rounds: 1, disabled: true });
  const combat = await gm.evaluate("game.combat.startCombat().then(({ id }) => id)");
  await api(gm, "resolveRound", combat);
  const fighter = gm.game.actors.getName(FIGHTER)!;
  await fighter.effects.getName("Rage")!.update({ disabled: false });
  expect(Object(fighter.system).bonus.all).toBe(1);
  await api(gm, "resolveRound", combat);
  expect(Object(fighter.system).bonus.all).toBe(0);
});
