import {
  api,
  checksOptions,
  describe,
  expect,
  expectState,
  FIGHTER,
  lastEntry,
  MAGE,
  NO_OPTIONS,
  ONE_CLICK,
  PARTY,
  QUIET_CLICK,
  refuses,
  roll,
  SCOUT,
  state,
  test,
  writes,
  type Client,
} from "../../../support/node/index.ts";
import { attack, callCombat, counters, CRITICAL, fightId, TROLL, WOLF } from "../macros.ts";

async function start(gm: Client) {
  await callCombat(gm, "startCombat");
  return fightId(gm);
}

describe("a round's actions", () => {
  test("each character has one, until the GM grants another", async ({ gm, one }) => {
    for (const call of ["pass", "grantAction"]) await refuses("notInFight", gm, call, FIGHTER);
    await start(gm);
    await refuses("notOwner", one, "pass", MAGE);
    expect(await writes(ONE_CLICK, one, "pass", FIGHTER)).toBeUndefined();
    await writes([], one, "pass", FIGHTER);
    await refuses("alreadyActed", one, "roll", FIGHTER, "Melee");
    await refuses("gmOnly", one, "grantAction", FIGHTER);
    expect(await writes(ONE_CLICK, gm, "grantAction", FIGHTER)).toBeUndefined();
    await writes([], gm, "grantAction", FIGHTER);
    await refuses("unknownThreat", one, "roll", FIGHTER, "Melee", { threat: "nonsense" });
    await roll(one);
    await refuses("alreadyActed", one, "pass", FIGHTER);
  });

  test("moveBefore reorders two who have acted", async ({ gm, one }) => {
    const fight = await start(gm);
    await api(gm, "pass", MAGE);
    await refuses("notActed", one, "moveBefore", FIGHTER, MAGE);
    await api(one, "pass", FIGHTER);
    await refuses("notOwner", one, "moveBefore", MAGE, FIGHTER);
    await refuses("notInFight", one, "moveBefore", FIGHTER, FIGHTER);
    await refuses("notAdventurer", one, "moveBefore", FIGHTER, WOLF);
    expect(await writes(QUIET_CLICK, one, "moveBefore", FIGHTER, MAGE)).toBeUndefined();
    await api(gm, "resolveRound", fight);
    expect(gm.game.messages.contents.at(-1)!.content).toMatch(/fighter passes[^]*mage passes/);
  });

  test("a critical offers the kill, with the roll or after it", async ({ gm, one }) => {
    const fight = await start(gm);
    const id = await attack(one, FIGHTER, "Melee", WOLF, CRITICAL);
    const plain = await attack(gm, SCOUT, "Ranged", TROLL);
    await attack(gm, MAGE, "Magic", TROLL, CRITICAL, { kill: true });
    await refuses("noKill", gm, "kill", plain);
    await refuses("notOwner", one, "kill", plain);
    expect(await writes(ONE_CLICK, one, "kill", id)).toBeUndefined();
    await writes([], one, "kill", id);
    await api(gm, "resolveRound", fight);
    for (const foe of [WOLF, TROLL]) await expectState(gm, foe, { status: "dead" });
  });

  test("one that no round will resolve is applied or discarded, once", async ({ gm, one }) => {
    await start(gm);
    const [kept, dropped] = [await roll(one, FIGHTER, "Melee", [6, 6]), await roll(gm, MAGE, "Magic", [6, 6])];
    for (const call of ["apply", "discard"]) {
      await refuses("notStranded", one, call, kept);
      await refuses("notOwner", one, call, dropped);
      await refuses("unknownAction", one, call, "nonsense");
    }
    await callCombat(gm, "delete");
    expect(await writes(ONE_CLICK, one, "apply", kept)).toBeUndefined();
    expect(await writes(ONE_CLICK, gm, "discard", dropped)).toBeUndefined();
    for (const call of ["apply", "discard"]) for (const id of [kept, dropped]) await writes([], gm, call, id);
    await expectState(gm, FIGHTER, { skills: { Melee: 5 } });
    await expectState(gm, MAGE, { skills: { Magic: 4 } });
  });
});

describe("resolveRound", () => {
  test("it resolves the current round, and a round that is named only once", async ({ gm }) => {
    const fight = await start(gm);
    for (const none of [...NO_OPTIONS, [{ round: null }], [{ round: "6" }]])
      expect(await api(gm, "resolveRound", fight, ...none)).toBeUndefined();
    await writes([], gm, "resolveRound", fight, { round: 6 });
    expect(await counters(gm)).toEqual({ round: 7, turn: null });
    await expectState(gm, FIGHTER, { fatigue: 10 });
    await refuses("undoRelease", gm, "undo", FIGHTER);
  });

  test("decisions override the proposals", async ({ gm }) => {
    const fight = await start(gm);
    const threat = await api(gm, "setThreat", fight, { text: "Hail.", victims: [FIGHTER], fatigue: 5 });
    const [swing, shot] = [await attack(gm, FIGHTER, "Melee", WOLF), await attack(gm, SCOUT, "Ranged", WOLF)];
    await api(gm, "resolveRound", fight, {
      hits: { [swing]: TROLL, [shot]: null },
      armour: { [gm.game.actors.getName(TROLL)!.uuid]: "0" },
      flee: [WOLF],
      threats: { [threat]: { happens: true, victims: [SCOUT], wounds: "1", group: "social", fatigue: 0 } },
    });
    expect(await Promise.all([TROLL, WOLF, FIGHTER, SCOUT].map((name) => state(gm, name)))).toMatchObject([
      { armour: 1, status: "out" },
      { status: "fighting" },
      { fatigue: 4 },
      { fatigue: 2, wounds: [{ group: "social" }] },
    ]);
    expect(gm.game.messages.contents.at(-1)!.content).toContain("Wolf withstands the attack, and turns to flee.");
  });

  for (const call of ["resolveRound", "endFight"]) {
    test(`${call} needs a runner, and decisions about this round`, async ({ gm, one }) => {
      const fight = await start(gm);
      const threat = await api(gm, "setThreat", fight, { text: "Hail." });
      const swing = await attack(gm, FIGHTER, "Melee", TROLL);
      const deciding = (options: object) => () => api(gm, call, fight, options);
      await refuses("mayNotRun", one, call, fight);
      await refuses("noFight", gm, call, "nonsense");
      await checksOptions(gm, call, fight);
      for (const round of [0, "next", 1.5]) await refuses("notWhole", gm, deciding({ round }));
      for (const name of ["hits", "armour", "threats"])
        for (const value of [1, null]) await refuses("notObject", gm, deciding({ [name]: value }));
      await refuses("notList", gm, deciding({ flee: WOLF }));
      await refuses("unknownAction", gm, deciding({ hits: { nonsense: WOLF } }));
      await refuses("unknownThreat", gm, deciding({ threats: { nonsense: {} } }));
      await refuses("unknownOption", gm, deciding({ threats: { [threat]: { colour: "red" } } }));
      await refuses("notFlag", gm, deciding({ threats: { [threat]: { happens: "yes" } } }));
      await refuses("notWhole", gm, deciding({ armour: { [TROLL]: 2 } }));
      for (const options of [
        { flee: [MAGE] },
        { hits: { [swing]: MAGE } },
        { threats: { [threat]: { victims: [WOLF] } } },
      ])
        await refuses("notInFight", gm, deciding(options));
    });
  }

  test("it needs a round that has begun", async ({ gm }) => {
    await refuses("notStarted", gm, "resolveRound", await fightId(gm));
    await refuses("futureRound", gm, "resolveRound", await start(gm), { round: 2 });
  });
});

test("rewindRound reopens the last round, while nobody has acted since", async ({ gm, one }) => {
  const fight = await start(gm);
  await refuses("firstRound", gm, "rewindRound", fight);
  const swing = await attack(gm, FIGHTER, "Melee", WOLF);
  for (let round = 1; round <= 6; round++) await api(gm, "resolveRound", fight);
  await checksOptions(gm, "rewindRound", fight);
  await refuses("mayNotRun", one, "rewindRound", fight);
  await refuses("notWhole", gm, "rewindRound", fight, { round: "last" });
  await refuses("laterRound", gm, "rewindRound", fight, { round: 1 });
  await refuses("undoResolved", gm, "undo", FIGHTER, swing);
  await api(one, "pass", FIGHTER);
  await refuses("newerActions", gm, "rewindRound", fight);
  await api(one, "undo", FIGHTER);
  for (const none of [...NO_OPTIONS, [{ round: null }], [{ round: "1" }]])
    expect(await api(gm, "rewindRound", fight, ...none)).toBeUndefined();
  await writes([], gm, "rewindRound", fight, { round: 1 });
  expect(await counters(one)).toEqual({ round: 1, turn: null });
  await expectState(gm, WOLF, { status: "fighting" });
});

describe("endFight", () => {
  test("a fight that never started is only deleted", async ({ gm }) => {
    expect(await writes(["delete Combat"], gm, "endFight", await fightId(gm), null)).toBeUndefined();
  });

  test("it keeps its decisions when the round is given as text", async ({ gm }) => {
    const fight = await start(gm);
    await api(gm, "pass", FIGHTER);
    const aftermath = await api(gm, "endFight", fight, { round: "1", flee: [TROLL] });
    expect(await api(gm, "text", aftermath)).toMatch(/: Wolf\.?$/);
    expect(gm.game.combats.size).toBe(0);
    await refuses("undoEnding", gm, "undo", PARTY, aftermath);
  });

  test("a player who runs the fight ends it without deleting it, once", async ({ gm, one }) => {
    const fight = await start(gm);
    await api(gm, "setGmless", true);
    const aftermath = await writes(ONE_CLICK, one, "endFight", fight);
    expect(await writes([], one, "endFight", fight)).toBe(aftermath);
    for (const call of ["resolveRound", "rewindRound"]) await refuses("fightOver", one, call, fight);
  });

  test("anyone decides a survivor's fate once, and a death waits for the foe's owner", async ({ gm, one }) => {
    const id = await api(gm, "endFight", await start(gm));
    await refuses("notOneOf", one, "decideFate", id, WOLF, "adopt");
    await refuses("notSurvivor", one, "decideFate", id, MAGE, "spare");
    await refuses("unknownAction", one, "decideFate", await roll(one), WOLF, "spare");
    expect(await writes(ONE_CLICK, one, "decideFate", id, WOLF, "kill")).toBeUndefined();
    await writes([], one, "decideFate", id, WOLF, "kill");
    await refuses("fateDecided", gm, "decideFate", id, WOLF, "spare");
    await expectState(gm, WOLF, { status: "fighting" });
    await api(gm, "accept", (await lastEntry(gm, PARTY)).id);
    await expectState(gm, WOLF, { status: "dead" });
  });
});
