import {
  api,
  callOn,
  checksOptions,
  expect,
  expectState,
  lastEntry,
  NO_OPTIONS,
  ONE_CLICK,
  PARTY,
  QUIET_CLICK,
  refuses,
  testIn,
  writes,
} from "../../../support/node/index.ts";
import { encounter, energy, ENGINEER, ENVOY, SOLDIER, startFight } from "../macros.ts";

const test = testIn({ game: "worldlines" });

const TIE = { dice: [4, 4, 1, 4, 4] };

test("the GA adds an NPC with one die", async ({ gm, one }) => {
  const fight = await encounter(gm);
  expect(await writes(["create Actor", "create Combatant"], gm, "addNpc", fight, "Drone", "4")).toBeUndefined();
  await expectState(gm, "Drone", {
    traits: { combat: 4, wisdom: 4, intellect: 4, charisma: 4 },
    energy: { value: 6, max: 6 },
    health: { value: 10, max: 10 },
  });
  await refuses("gmOnly", one, "addNpc", fight, "Drone", 4);
  await refuses("noFight", gm, "addNpc", "nonsense", "Drone", 4);
  await refuses("blank", gm, "addNpc", fight, "", 4);
  for (const sides of [12, "d4", undefined]) await refuses("notOneOf", gm, "addNpc", fight, "Drone", sides);
});

test("the GA moves a combatant to a team, and neither team may be empty", async ({ gm, one }) => {
  const fight = await encounter(gm);
  for (const npc of ["Raider", "Raider captain"])
    expect(await writes(QUIET_CLICK, gm, "setTeam", fight, npc, "0")).toBeUndefined();
  await writes([], gm, "setTeam", fight, "Raider", 0);
  await refuses("emptyTeam", gm, "rollMomentum", fight);
  await refuses("gmOnly", one, "setTeam", fight, SOLDIER, 1);
  await refuses("notWhole", gm, "setTeam", fight, SOLDIER, 2);
  await refuses("blank", gm, "setTeam", fight, SOLDIER);
  await refuses("notWorldliner", gm, "setTeam", fight, PARTY, 1);
  await refuses("notInFight", gm, "setTeam", fight, await api(gm, "createWorldliner", { name: "Pilot" }), 1);
});

test("anyone in the fight rolls for momentum, once", async ({ gm, one }) => {
  const fight = await encounter(one);
  await checksOptions(one, "rollMomentum", fight);
  await refuses("diceCount", one, "rollMomentum", fight, { dice: [1, 2] });
  await refuses("notWhole", one, "rollMomentum", fight, { dice: [1, 5, 1, 1, 1] });
  await refuses("noMomentum", one, "nextPhase", fight);
  await refuses("noMomentum", gm, "giveMomentum", fight, 0);
  for (const none of NO_OPTIONS) {
    expect(await writes([...ONE_CLICK, "update Combat"], one, "rollMomentum", fight, ...none)).toBeUndefined();
    await writes([], one, "rollMomentum", fight);
    expect(gm.game.combat!.round).toBe(1);
    await api(one, "undo", PARTY);
  }
  await gm.game.combat!.combatants.getName(SOLDIER)!.delete();
  for (const call of ["rollMomentum", "nextPhase", "previousPhase"]) await refuses("mayNotMove", one, call, fight);
});

test("the GA breaks a tie, as do the players at a GM-less table", async ({ gm, one }) => {
  const fight = await encounter(one);
  await api(one, "rollMomentum", fight, TIE);
  await refuses("momentumTied", one, "nextPhase", fight);
  await refuses("gmOnly", one, "giveMomentum", fight, 0);
  await refuses("notWhole", gm, "giveMomentum", fight, "party");
  expect(await writes(ONE_CLICK, gm, "giveMomentum", fight, "1")).toBeUndefined();
  await writes([], gm, "giveMomentum", fight, 1);
  await api(gm, "setGmless", true);
  await writes(ONE_CLICK, one, "giveMomentum", fight, 0);
});

test("phases move on and back, and one that is named moves only once", async ({ one }) => {
  const fight = await startFight(one);
  const ways = (step: string) => [...NO_OPTIONS, [{ step: null }], [{ step }]];
  for (const options of ways("5")) expect(await api(one, "nextPhase", fight, ...options)).toBeUndefined();
  await writes([], one, "nextPhase", fight, { step: 5 });
  expect([(await lastEntry(one, PARTY)).step, one.game.combat!.round]).toEqual([6, 2]);
  await refuses("notWhole", one, "nextPhase", fight, { step: 7 });
  for (const call of ["nextPhase", "previousPhase"]) {
    await checksOptions(one, call, fight);
    await refuses("notWhole", one, call, fight, { step: -1 });
    await refuses("noFight", one, call, "nonsense");
  }
});

test("previousPhase takes back the last phase, and stops at the first", async ({ gm }) => {
  const fight = await startFight(gm);
  for (const options of [...NO_OPTIONS, [{ step: null }], [{ step: "1" }]]) {
    await api(gm, "nextPhase", fight);
    expect(await writes(ONE_CLICK, gm, "previousPhase", fight, ...options)).toBeUndefined();
    await writes([], gm, "previousPhase", fight, ...options);
  }
});

test("a player cannot go back past a refresh of the GA's own character", async ({ gm, one }) => {
  await callOn(gm, "Raider", "update", { "system.energy.max": 7 });
  const fight = await startFight(gm);
  for (const step of [0, 1]) await api(gm, "nextPhase", fight, { step });
  for (const actor of [SOLDIER, ENGINEER, ENVOY]) await api(gm, "undo", actor);
  await refuses("undoNeedsGM", one, "previousPhase", fight);
});

test("refreshEnergy takes a refresh that is due, once", async ({ one, two }) => {
  const fight = await startFight(one);
  await api(two, "spend", ENGINEER, 3);
  await writes([], two, "refreshEnergy", fight, ENGINEER);
  for (const step of [0, 1]) await api(one, "nextPhase", fight, { step });
  await refuses("notOwner", one, "refreshEnergy", fight, ENGINEER);
  await refuses("noFight", two, "refreshEnergy", "nonsense", ENGINEER);
  expect(await writes(QUIET_CLICK, two, "refreshEnergy", fight, ENGINEER)).toBeUndefined();
  await writes([], two, "refreshEnergy", fight, ENGINEER);
  await expectState(one, ENGINEER, energy(4));
});

test("the GA deletes a fight, and players at a GM-less table close it", async ({ gm, one }) => {
  const fight = await startFight(one);
  await refuses("gmOnly", one, "endFight", fight);
  await checksOptions(gm, "endFight", fight);
  await api(gm, "setGmless", true);
  const summary = await writes(ONE_CLICK, one, "endFight", fight);
  expect((await lastEntry(gm, PARTY)).id).toBe(summary);
  expect(await writes([], one, "endFight", fight)).toBe(summary);
  await refuses("fightOver", one, "nextPhase", fight);
  expect(await writes(["delete Combat"], gm, "endFight", fight, null)).toBe(summary);
});
