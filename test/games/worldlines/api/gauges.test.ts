import { api, callOn, expect, expectState, refuses, setSetting, testIn, writes } from "../../../support/node/index.ts";
import { encounter, SOLDIER } from "../macros.ts";

const test = testIn({ game: "worldlines" });

const RAIDER = "Raider";

test("a new maximum keeps the value, and a full gauge stays full", async ({ gm }) => {
  const resize = async (max: number, value: number) => {
    await callOn(gm, SOLDIER, "update", { "system.energy.max": max });
    await expectState(gm, SOLDIER, { energy: { value, max } });
  };
  await resize(5, 5);
  await api(gm, "spend", SOLDIER, 2);
  await resize(4, 3);
  await resize(8, 3);
  await resize(2, 2);
});

test("new characters and NPCs get the starter values, and a copy starts fresh", async ({ gm }) => {
  await setSetting(gm, "starterHealth", 14);
  const fight = await encounter(gm);
  const blank = await gm.evaluate(
    `getDocumentClass("Actor").create({ name: "Blank", type: "worldliner" }).then(({ uuid }) => uuid)`,
  );
  await api(gm, "addNpc", fight, "Drone", 4);
  const made = [
    await api(gm, "createWorldliner", { name: "Pilot" }),
    await api(gm, "takeReadyMade", "The Veteran"),
    await api(gm, "takeReadyMade", "The Envoy", { actor: blank }),
  ];
  await api(gm, "damage", "Drone", 14);
  for (let copy = 0; copy < 2; copy++) await api(gm, "addAnother", fight, "Drone");
  for (const actor of [...made, "Drone 2", "Drone 3"])
    await expectState(gm, actor, { energy: { value: 6, max: 6 }, health: { value: 14, max: 14 } });
  await refuses("notFoe", gm, "addAnother", fight, SOLDIER);
});

test("an NPC made by a macro gets the starter values, unless it brings its own", async ({ gm }) => {
  const systems = { Plain: {}, Own: { health: { max: 3 }, energy: { max: null } } };
  for (const [name, system] of Object.entries(systems)) {
    const data = JSON.stringify({ name, type: "worldliner", system: { npc: true, ...system } });
    await gm.evaluate(`Actor.create(${data}).then(Boolean)`);
  }
  await expectState(gm, "Plain", { energy: { value: 6, max: 6 }, health: { value: 10, max: 10 } });
  await expectState(gm, "Own", { energy: null, health: { value: 3, max: 3 } });
});

test("the copy of an ally joins the party", async ({ gm }) => {
  const fight = await encounter(gm);
  await api(gm, "setTeam", fight, RAIDER, 0);
  await api(gm, "addAnother", fight, RAIDER);
  await writes([], gm, "setTeam", fight, "Raider 2", 0);
});

test("one who is down loses the icon when their Health is no longer tracked", async ({ gm }) => {
  await api(gm, "damage", SOLDIER, 99);
  expect([...gm.game.actors.getName(SOLDIER)!.statuses]).toEqual(["down"]);
  await callOn(gm, SOLDIER, "update", { "system.health.max": null });
  expect([...gm.game.actors.getName(SOLDIER)!.statuses]).toEqual([]);
});
