import {
  api,
  callOn,
  checksOptions,
  expect,
  expectState,
  kinds,
  lastEntry,
  NO_OPTIONS,
  ONE_CLICK,
  QUIET_CLICK,
  refuses,
  state,
  testIn,
  writes,
} from "../../../support/node/index.ts";
import { energy, ENVOY, SOLDIER } from "../macros.ts";

const test = testIn({ game: "worldlines" });

test("state gives a worldliner, and text writes them out", async ({ two }) => {
  expect(await state(two, SOLDIER)).toEqual({
    traits: { combat: 10, wisdom: 8, intellect: 4, charisma: 6 },
    energy: { value: 4, max: 4 },
    health: { value: 10, max: 10 },
    down: false,
    skills: expect.objectContaining({ Weapons: 2, Logistics: 2, Awareness: 0 }),
    statuses: [],
    consequences: [],
  });
  expect(await api(two, "text", SOLDIER)).toMatch(/^Sample soldier\n[^]*Combat d10[^]*Service rifle \+1/);
  await refuses("notAdventurer", two, "marks", SOLDIER);
});

test("startFresh restores an NPC who is down, and no player's character", async ({ gm }) => {
  for (const name of ["Raider", SOLDIER]) await api(gm, "damage", name, 99);
  await writes([], gm, "startFresh", SOLDIER);
  await writes([...QUIET_CLICK, "delete ActiveEffect"], gm, "startFresh", "Raider");
  await expectState(gm, "Raider", { down: false, health: { value: 10 } });
});

test("set writes one entry, and nothing when nothing differs", async ({ gm, one }) => {
  const values = { energy: "1", health: 0, skills: { stealth: "−2" } };
  expect(await writes([...QUIET_CLICK, "create ActiveEffect"], one, "set", SOLDIER, values)).toBeUndefined();
  for (const same of [values, undefined, null, {}, { energy: undefined }]) await writes([], one, "set", SOLDIER, same);
  await expectState(gm, SOLDIER, { ...energy(1), health: { value: 0 }, skills: { Stealth: -2 } });
  await refuses("notOwner", one, "set", ENVOY, { energy: 1 });
  await refuses("unknownValue", one, "set", SOLDIER, { fatigue: 1 });
  await refuses("unknownSkill", one, "set", SOLDIER, { skills: { Juggling: 1 } });
  for (const wrong of [2, { skills: 2 }]) await refuses("notObject", one, "set", SOLDIER, wrong);
  for (const wrong of [{ energy: 5 }, { health: -1 }, { skills: { Stealth: 21 } }])
    await refuses("notWhole", one, "set", SOLDIER, wrong);
  await callOn(gm, "Raider", "update", { "system.energy.max": null });
  await refuses("untracked", gm, "set", "Raider", { energy: 1 });
  await refuses("maximumNeedsGA", one, () => callOn(one, SOLDIER, "update", { "system.health.max": 99 }));
});

test("spend takes Energy, down to none", async ({ one }) => {
  for (const none of NO_OPTIONS.slice(1))
    expect(await writes(ONE_CLICK, one, "spend", SOLDIER, "1", ...none)).toBeUndefined();
  await expectState(one, SOLDIER, energy(1));
  await api(one, "spend", SOLDIER, 3, { text: "Sprinting" });
  expect(await lastEntry(one, SOLDIER)).toMatchObject({ text: "Sprinting", overspent: 2 });
  await expectState(one, SOLDIER, energy(0));
  await checksOptions(one, "spend", SOLDIER, 1);
  await refuses("notOwner", one, "spend", ENVOY, 1);
  await refuses("blank", one, "spend", SOLDIER);
  for (const cost of [0, -1, "all"]) await refuses("notWhole", one, "spend", SOLDIER, cost);
  await refuses("tooLong", one, "spend", SOLDIER, 1, { text: "x".repeat(121) });
});

test("a status is added once, and lifted by its name", async ({ one }) => {
  expect(await writes([...QUIET_CLICK, "create ActiveEffect"], one, "addStatus", SOLDIER, " Pinned ")).toBeUndefined();
  await writes([], one, "addStatus", SOLDIER, "pinned");
  await expectState(one, SOLDIER, { statuses: ["Pinned"] });
  expect(await writes([...QUIET_CLICK, "delete ActiveEffect"], one, "liftStatus", SOLDIER, "PINNED")).toBeUndefined();
  await expectState(one, SOLDIER, { statuses: [] });
  for (const status of ["Pinned", undefined]) await refuses("unknownStatus", one, "liftStatus", SOLDIER, status);
  for (const call of ["addStatus", "liftStatus"]) await refuses("notOwner", one, call, ENVOY, "Pinned");
  await refuses("blank", one, "addStatus", SOLDIER, null);
  await refuses("notText", one, "addStatus", SOLDIER, 1);
});

test("swapDice swaps two Traits, outside History", async ({ one }) => {
  expect(await writes(["update Actor"], one, "swapDice", SOLDIER, "combat", "intellect")).toBeUndefined();
  await writes([], one, "swapDice", SOLDIER, "wisdom", "wisdom");
  await expectState(one, SOLDIER, { traits: { combat: 4, wisdom: 8, intellect: 10, charisma: 6 } });
  expect(await kinds(one, SOLDIER)).toEqual([]);
  await refuses("notOwner", one, "swapDice", ENVOY, "combat", "wisdom");
  for (const trait of ["Combat", undefined]) await refuses("notOneOf", one, "swapDice", SOLDIER, "wisdom", trait);
});

test("createWorldliner makes a blank one, for the player named", async ({ gm, two }) => {
  const uuid = await writes(["create Actor"], gm, "createWorldliner", { name: " Pilot ", player: two.game.user.id });
  expect(two.game.actors.getName("Pilot")).toMatchObject({ uuid, isOwner: true, type: "worldliner" });
  await api(gm, "createWorldliner", { name: "Extra", player: "" });
  expect(two.game.actors.getName("Extra")!.isOwner).toBe(false);
  await checksOptions(gm, "createWorldliner");
  for (const none of NO_OPTIONS) await refuses("blank", gm, "createWorldliner", ...none);
  await refuses("unknownPlayer", gm, "createWorldliner", { name: "Pilot", player: "nobody" });
  await refuses("mayNotCreate", two, "createWorldliner", { name: "Pilot" });
});

testIn({ game: "worldlines", empty: true })(
  "a seated player's own character gets the starter values",
  async ({ gm, one }) => {
    await api(gm, "setGame", "worldlines");
    await api(gm, "seatPlayers");
    await callOn(gm, "Player 1", "update", { "system.health.max": 12 });
    await api(one, "createWorldliner", { name: "Kit", actor: "Player 1", random: true });
    await expectState(gm, "Kit", { energy: { value: 6, max: 6 }, health: { value: 12, max: 12 } });
    expect(await api(one, "inventory", "Kit")).toHaveLength(4);
  },
);
