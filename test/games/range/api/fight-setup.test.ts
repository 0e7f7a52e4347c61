import {
  api,
  checksOptions,
  expect,
  expectState,
  FIGHTER,
  MAGE,
  NO_OPTIONS,
  PARTY,
  QUIET_CLICK,
  refuses,
  SCOUT,
  state,
  test,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { callCombat, fightId, TROLL, WOLF } from "../macros.ts";

const combatants = (client: Client) => client.game.combat!.combatants.map(({ name }) => name);

test("addToFight adds to the encounter on show, or makes one, and imports from a compendium", async ({ gm }) => {
  await callCombat(gm, "delete");
  const id = await writes(["create Combat", "create Combatant"], gm, "addToFight", [FIGHTER, FIGHTER]);
  expect(id).toBe(await fightId(gm));
  for (const [actor, where] of [
    [MAGE, null],
    [SCOUT, gm.game.combat],
    [TROLL, `Combat.${id}`],
  ] as const)
    expect(await writes(["create Combatant"], gm, "addToFight", [actor], where)).toBe(id);
  const packed = gm.game.packs.get("fail-forward.foes")!.index.getName("Grey Wolf")!.uuid;
  await writes(["create Actor", "create Combatant"], gm, "addToFight", [packed], id);
  expect(combatants(gm)).toEqual([FIGHTER, MAGE, SCOUT, TROLL, "Grey Wolf"]);
});

test("addToFight is the GM's, and takes each fighter once", async ({ gm, one }) => {
  await refuses("gmOnly", one, "addToFight", [FIGHTER]);
  await refuses("alreadyInFight", gm, "addToFight", [FIGHTER]);
  await refuses("notCombatant", gm, "addToFight", [PARTY]);
  await refuses("noActor", gm, "addToFight", ["Nobody"]);
  await refuses("notList", gm, "addToFight", FIGHTER);
  for (const actors of [[], undefined]) await refuses("nobodyChosen", gm, "addToFight", actors);
  await refuses("noFight", gm, "addToFight", [FIGHTER], "nonsense");
});

test("addAnother adds a fresh, numbered copy of a foe", async ({ gm, one }) => {
  const fight = await fightId(gm);
  await api(gm, "setFoe", WOLF, { status: "dead" });
  for (const foe of [WOLF, "Wolf 2"]) expect(await api(gm, "addAnother", fight, foe)).toBeUndefined();
  expect(combatants(one).slice(-2)).toEqual(["Wolf 2", "Wolf 3"]);
  await expectState(gm, "Wolf 3", { status: "fighting" });
  await refuses("gmOnly", one, "addAnother", fight, WOLF);
  await refuses("notFoe", gm, "addAnother", fight, FIGHTER);
  for (const where of ["nonsense", undefined, null]) await refuses("noFight", gm, "addAnother", where, WOLF);
});

test("a threat is written, rewritten and removed", async ({ gm }) => {
  const fight = await fightId(gm);
  const id = await writes(QUIET_CLICK, gm, "setThreat", fight, { text: "Hail." });
  const harm = { victims: [SCOUT], foes: [WOLF], wounds: "1", fatigue: "+2", group: "mental" };
  expect(await writes(QUIET_CLICK, gm, "setThreat", fight, { id, text: "Rocks.", ...harm })).toBe(id);
  await callCombat(gm, "startCombat");
  await api(gm, "resolveRound", fight);
  await expectState(gm, SCOUT, { fatigue: 4, wounds: [{ group: "mental" }] });

  expect(await writes(QUIET_CLICK, gm, "removeThreat", fight, id)).toBeUndefined();
  for (const gone of [id, "nonsense", undefined]) await writes([], gm, "removeThreat", fight, gone);
  await api(gm, "resolveRound", fight);
  await expectState(gm, SCOUT, { fatigue: 4 });
});

test("a threat needs a runner, words, and combatants", async ({ gm, one }) => {
  const fight = await fightId(gm);
  const writing = (options: object) => () => api(gm, "setThreat", fight, { text: "Hail.", ...options });
  await refuses("mayNotRun", one, "setThreat", fight, { text: "Hail." });
  await refuses("mayNotRun", one, "removeThreat", fight, "any");
  await checksOptions(gm, "setThreat", fight);
  for (const none of NO_OPTIONS) await refuses("blank", gm, "setThreat", fight, ...none);
  for (const id of ["nonsense", null]) await refuses("unknownThreat", gm, writing({ id }));
  for (const name of ["foes", "victims"]) {
    await refuses("notList", gm, writing({ [name]: WOLF }));
    await refuses("notInFight", gm, writing({ [name]: [PARTY] }));
  }
  for (const harm of [{ wounds: 21 }, { wounds: -1 }, { fatigue: 14 }]) await refuses("notWhole", gm, writing(harm));
  await refuses("blank", gm, writing({ fatigue: null }));
  await refuses("notText", gm, writing({ group: 1 }));
});

test("setFoe sets a status and its mark, or flight", async ({ gm, one }) => {
  expect(await writes(QUIET_CLICK, gm, "setFoe", WOLF, { fleeing: true })).toBeUndefined();
  await writes(["update Actor", "create ActiveEffect"], gm, "setFoe", WOLF, { status: "dead" });
  for (const none of [...NO_OPTIONS, [{ status: "dead", fleeing: true }]])
    await writes([], gm, "setFoe", WOLF, ...none);
  expect(await state(one, WOLF)).toEqual({ armour: 0, status: "dead" });
  await refuses("alreadyDead", one, "roll", FIGHTER, "Melee", { target: WOLF });

  await checksOptions(gm, "setFoe", WOLF);
  await refuses("notOwner", one, "setFoe", WOLF, { status: "out" });
  await refuses("notFoe", gm, "setFoe", FIGHTER, { status: "out" });
  for (const status of ["asleep", null]) await refuses("notOneOf", gm, "setFoe", WOLF, { status });
  for (const fleeing of ["yes", null]) await refuses("notFlag", gm, "setFoe", WOLF, { fleeing });
});
