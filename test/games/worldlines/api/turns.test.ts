import type { Hooks as HookRegistry } from "../../../../practice/client/hooks.ts";
import { cardText } from "../../../support/node/cards.ts";
import {
  api,
  callOn,
  checksOptions,
  eventually,
  expect,
  expectState,
  holdBroadcasts,
  kinds,
  lastEntry,
  QUIET_CLICK,
  refuses,
  testIn,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { boardText } from "../board.ts";
import { encounter, energy, ENGINEER, ENVOY, SOLDIER, startFight } from "../macros.ts";

declare const Hooks: typeof HookRegistry;

const test = testIn({ game: "worldlines" });

async function moveOn(client: Client, fight: string, phases: number) {
  for (let left = 0; left < phases; left++) await api(client, "nextPhase", fight);
}

test("End turn counts once, from two tabs too, and can be undone", async ({ table, one, two }) => {
  const fight = await encounter(one);
  await refuses("notTheirPhase", one, "endTurn", fight, SOLDIER);
  await startFight(one);
  await checksOptions(one, "endTurn", fight, SOLDIER);
  await refuses("notOwner", two, "endTurn", fight, SOLDIER);
  await refuses("notWhole", one, "endTurn", fight, SOLDIER, { step: 1 });
  const stale = await table.join("Player 1");
  const catchUp = holdBroadcasts(table, stale);
  expect(await writes(QUIET_CLICK, one, "endTurn", fight, SOLDIER)).toBeUndefined();
  await writes([], one, "endTurn", fight, SOLDIER);
  await api(stale, "endTurn", fight, SOLDIER);
  await catchUp();
  expect(await kinds(two, SOLDIER)).toEqual(["turnEnd"]);
  expect(await cardText(one, (await lastEntry(one, SOLDIER)).id)).toContain("Ended their turn in round 1");
  expect(await boardText(one, "waiting")).toBe("Nothing is waiting for you.");

  await api(one, "undo", SOLDIER);
  expect(await boardText(one, "waiting")).toContain("act in round 1");
  await api(two, "nextPhase", fight);
  await refuses("notTheirPhase", one, "endTurn", fight, SOLDIER);
  await moveOn(two, fight, 3);
  await writes([], one, "endTurn", fight, SOLDIER, { step: 0 });
});

test("an ended turn outlasts an episode, and blocks no step back", async ({ gm, one, two }) => {
  const fight = await startFight(one);
  await moveOn(one, fight, 4);
  await api(two, "endTurn", fight, ENGINEER);
  await api(gm, "closeEpisode", { title: "One" });
  expect(await boardText(two, "waiting")).toBe("Nothing is waiting for you.");
  await api(one, "previousPhase", fight);
  await api(one, "nextPhase", fight);
  expect(await boardText(two, "waiting")).toContain("act in round 2");
});

test("the board says whose phase it is, the GA's included, and has Next", async ({ gm, one, two }) => {
  const fight = await startFight(one);
  await api(gm, "setAway", ENVOY, true);
  await api(one, "endTurn", fight, SOLDIER);
  const party = "Round 1 · The phase of the party";
  expect(await boardText(one, "awaited")).toBe(`${party} (Waiting for ${ENGINEER}) [Next: Opposition]`);
  await api(two, "endTurn", fight, ENGINEER);
  expect(await boardText(one, "waiting")).toBe(`${party} (Everyone is done) [Next: Opposition]`);

  await api(one, "nextPhase", fight);
  await gm.game.combat!.combatants.getName("Raider captain")!.update({ hidden: true });
  const opposition = "Round 1 · The phase of the opposition";
  expect(await boardText(one, "awaited")).toBe(`${opposition} (Waiting for the GA) [Next: Refresh]`);
  await api(gm, "endTurn", fight, "Raider");
  expect(await boardText(gm, "waiting")).toBe(`${opposition} (Waiting for Raider captain) [Next: Refresh]`);
  expect(await boardText(gm, "awaited")).toBe(`${opposition} (Waiting for Raider captain)`);
});

test("the awaited hook tells the GA of the opposition's phase", async ({ gm, one }) => {
  const fight = await startFight(one);
  const heard: string[] = [];
  await gm.evaluate((texts) => {
    Hooks.on("fail-forward.awaited", (user: { isGM: boolean }, rows: { text: string }[]) => {
      if (user.isGM) texts.push(...rows.map(({ text }) => text));
    });
  }, heard);
  await api(one, "nextPhase", fight);
  await eventually(() => expect(heard).toEqual(["Round 1 · Reactive team"]));
});

test("the board has a row for a tie, and for a refresh that is owed", async ({ gm, one, two }) => {
  const fight = await encounter(one);
  expect(await boardText(gm, "awaited")).toBe("The table is waiting for nobody.");
  await api(one, "rollMomentum", fight, { dice: [4, 4, 1, 4, 4] });
  expect(await boardText(one, "awaited")).toBe("Tied: the GA decides");
  expect(await boardText(gm, "waiting")).toBe(
    "Tied: the GA decides [Momentum to the party] [Momentum to the opposition]",
  );

  await api(gm, "giveMomentum", fight, 0);
  await callOn(gm, "Raider", "update", { "system.energy.max": 7 });
  for (const actor of [ENGINEER, "Raider"]) await api(gm, "spend", actor, 3);
  await moveOn(one, fight, 2);
  expect(await boardText(two, "waiting")).toContain(`${ENGINEER} · take their Energy refresh [Refresh Energy]`);
  expect(await boardText(gm, "waiting")).toContain("Raider · take their Energy refresh [Refresh Energy]");
  expect(await boardText(gm, "awaited")).toContain(`${ENGINEER} · take their Energy refresh`);
  await api(two, "refreshEnergy", null, ENGINEER);
  expect(await boardText(two, "waiting")).not.toContain("take their");
});

test("a refresh is only for those who were in the fight, with Energy, when it came", async ({ gm, two }) => {
  const fight = await startFight(gm);
  await gm.game.combat!.combatants.getName(ENGINEER)!.delete();
  await callOn(gm, "Raider", "update", { "system.energy.max": null });
  await api(two, "set", ENGINEER, { energy: 1 });
  await moveOn(gm, fight, 4);
  await api(gm, "addToFight", [ENGINEER], fight);
  await api(two, "check", ENGINEER, "combat", { attack: true });
  await expectState(two, ENGINEER, energy(0));
  expect(await lastEntry(two, ENGINEER)).toMatchObject({ overspent: 1 });
  await callOn(gm, "Raider", "update", { "system.energy.max": 7 });
  await api(gm, "spend", "Raider", 1);
  expect(await kinds(gm, "Raider")).not.toContain("refresh");
});

test("a refresh that is owed lands when the fight ends", async ({ gm, one, two }) => {
  const fight = await startFight(one);
  await api(two, "spend", ENGINEER, 3);
  await moveOn(one, fight, 2);
  await api(gm, "endFight", fight);
  await expectState(two, ENGINEER, energy(4));
});

test("a refresh stays owed to one who leaves the fight, or whose encounter is deleted", async ({ gm, one, two }) => {
  const fight = await startFight(one);
  for (const actor of [ENGINEER, ENVOY]) await api(gm, "spend", actor, 3);
  await moveOn(one, fight, 2);
  await gm.game.combat!.combatants.getName(ENGINEER)!.delete();
  await api(two, "spend", ENGINEER, 1);
  await expectState(two, ENGINEER, energy(3));
  await gm.game.combat!.delete();
  await api(gm, "refreshEnergy", null, ENVOY);
  await expectState(two, ENVOY, energy(4));
});
