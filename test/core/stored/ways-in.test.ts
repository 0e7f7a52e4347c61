import { attack, callCombat, counters, fightId, WOLF } from "../../games/range/macros.ts";
import { SOLDIER, startFight } from "../../games/worldlines/macros.ts";
import {
  api,
  callOn,
  expect,
  expectState,
  FIGHTER,
  items,
  kinds,
  lastEntry,
  PARTY,
  refuses,
  roll,
  SCOUT,
  source,
  state,
  store,
  test,
  testIn,
  type Client,
} from "../../support/node/index.ts";

const long = (length: number) => "x".repeat(length);
const gear = (count: number) => Array.from({ length: count }, (_, index) => ({ name: `Rope ${index}`, type: "gear" }));
const groups = (count: number, name = "Group") =>
  Array.from({ length: count }, (_, id) => ({ id: `g${id}`, name, wound: "Hurt" }));

const importing = (client: Client, actor: string, saved: object) =>
  callOn(client, actor, "importFromJSON", JSON.stringify(saved));

/** The scout's file, with the value at a path replaced. */
async function scoutWith(client: Client, path: string, value: unknown) {
  const saved = await source(client, SCOUT);
  const steps = path.split(".");
  steps.slice(0, -1).reduce((parent, step) => Object(parent[step]), saved)[steps.at(-1)!] = value;
  return saved;
}

test("Foundry's own calls are held to the limits", async ({ gm }) => {
  const update = (changes: object) => () => callOn(gm, FIGHTER, "update", changes);
  const add = (data: object[]) => () => callOn(gm, FIGHTER, "createEmbeddedDocuments", "Item", data);
  const create = (type: string, data: object) => () => gm.evaluate(`${type}.create(${JSON.stringify(data)})`);

  for (const act of [
    update({ name: long(121) }),
    update({ "system.groups": groups(1, long(121)) }),
    add([...gear(1), { name: long(121), type: "skill" }]),
    () => callOn(gm, [FIGHTER, "Melee"], "update", { name: long(121) }),
    () => store(gm, [FIGHTER, "Melee"], { name: long(121) }),
    create("Item", { name: long(121), type: "gear" }),
    create("Actor", { name: "New", type: "adventurer", items: [{ name: long(121), type: "skill" }] }),
  ])
    expect(await refuses("tooLong", gm, act)).toBe("Name has 121 characters, and the limit is 120.");
  expect(await refuses("tooLong", gm, () => store(gm, WOLF, { "system.goal": long(2001) }))).toContain("2000");

  const room = 200 - (await items(gm, FIGHTER)).filter(({ type }) => type === "gear").length;
  await refuses("tooMany", gm, add(gear(room + 1)));
  await refuses("tooMany", gm, update({ "system.groups": groups(201) }));
  await refuses("tooMany", gm, create("Actor", { name: "New", type: "adventurer", items: gear(201) }));
  await add(gear(room))();
  expect(await refuses("tooMany", gm, add(gear(1)))).toContain("at most 200");
  await update({ "system.race": long(2000), "system.story": `<p>${long(5000)}</p>` })();

  const ledger = Object.fromEntries(Array.from({ length: 50_001 }, (_, at) => [`${at}~${at}`, "{}"]));
  await refuses("ledgerFull", gm, update({ system: { ledger } }));
});

test("a skill list cannot add up to more than 200 skills", async ({ gm }) => {
  const skills = Array.from({ length: 200 }, (_, index) => ({ name: `Skill ${index}`, group: "g0" }));
  await refuses("tooMany", gm, "arrangeSkills", FIGHTER, { groups: groups(1), skills });
});

test("what was stored past a limit plays on, and can be copied, restored and shortened", async ({ table }) => {
  await table.restart((saved) =>
    saved.replaceAll('"name":"Melee"', `"name":"${long(300)}"`).replaceAll('"goal":"', `"goal":"${long(3000)}`),
  );
  const gm = await table.join("Gamemaster");
  await api(gm, "choose", await roll(gm, FIGHTER, long(300)), "push");
  await callOn(gm, [FIGHTER, long(300)], "update", { name: long(300), "system.level": 5 });
  await importing(gm, FIGHTER, await source(gm, FIGHTER));
  await api(gm, "addAnother", await fightId(gm), WOLF);
  await expectState(gm, "Wolf 2", { status: "fighting" });
  await refuses("tooLong", gm, () => callOn(gm, [FIGHTER, long(300)], "update", { name: long(301) }));
  await callOn(gm, [FIGHTER, long(300)], "update", { name: long(200) });
  await expectState(gm, FIGHTER, { fatigue: 5, skills: { [long(200)]: 5 } });
});

test("a story is limited by its text, in a macro's update and in an import", async ({ gm }) => {
  const story = (length: number) => `<p>${"a".repeat(length)}</p>`;
  await callOn(gm, FIGHTER, "update", { "system.story": story(50_000) });
  await refuses("tooLong", gm, () => callOn(gm, FIGHTER, "update", { "system.story": story(50_001) }));
  const saved = await source(gm, FIGHTER);
  await expect(
    importing(gm, FIGHTER, { ...saved, system: { ...Object(saved.system), story: story(50_001) } }),
  ).rejects.toThrow("system.story");
});

test("an import names the field that is wrong or past a limit, once", async ({ gm }) => {
  for (const [path, value] of [
    ["system.fatigue", null],
    ["system.fatigue.value", null],
    ["system.fatigue.value", 14],
    ["system.fatigue.value", "tired"],
    ["system.Fatigue", { value: 3 }],
    ["system.groups", "physical"],
    ["system.groups.1.name", null],
    ["items.0.name", " "],
    ["items.0.system.level", 2.5],
    ["items.0.system.role", "Ordinary"],
    ["items.1._id", (await items(gm, SCOUT))[0]!._id],
  ] as const) {
    await gm.evaluate("ui.notifications.clear()");
    const saved = await scoutWith(gm, path, value);
    const message = await refuses("importNotActor", gm, () => importing(gm, FIGHTER, saved));
    expect(message).toContain(`“${path}”`);
    expect(await gm.notices()).toEqual([message]);
  }
  for (const [path, value, max] of [
    ["items.2.name", long(121), 120],
    ["system.groups.0.wound", long(121), 120],
    ["system.race", long(2001), 2000],
    ["items", gear(201), 200],
  ] as const) {
    const saved = await scoutWith(gm, path, value);
    expect(await refuses("importPastLimit", gm, () => importing(gm, FIGHTER, saved))).toContain(
      `“${path}” is ${max + 1} long, and the limit is ${max}.`,
    );
  }
  await importing(gm, SCOUT, await scoutWith(gm, "system.fatigue.value", "7"));
  await expectState(gm, SCOUT, { fatigue: 7 });
});

test("a fight goes on when backups from before it are imported", async ({ gm }) => {
  const [fighter, party] = [await source(gm, FIGHTER), await source(gm, PARTY)];
  const before = await state(gm, FIGHTER);
  await api(gm, "set", FIGHTER, { corruption: 9 });
  await callCombat(gm, "startCombat");
  const fight = await fightId(gm);
  await api(gm, "pass", FIGHTER);
  await api(gm, "undo", FIGHTER);
  await attack(gm, FIGHTER, "Melee", WOLF);
  await api(gm, "resolveRound", fight);
  await api(gm, "pass", FIGHTER);
  const played = await kinds(gm, FIGHTER);

  await gm.evaluate("ui.notifications.clear()");
  await importing(gm, FIGHTER, fighter);
  expect(await gm.notices()).toEqual([
    expect.stringMatching(/^The fight goes on.* left out 1 other entry: .*Corruption/),
  ]);
  expect(await kinds(gm, FIGHTER)).toEqual(played.slice(1));
  await expectState(gm, FIGHTER, { corruption: before.corruption, fatigue: before.fatigue + 1 });
  await importing(gm, PARTY, party);
  expect(await refuses("alreadyActed", gm, "roll", FIGHTER, "Melee")).toContain("round 2");
  await api(gm, "resolveRound", fight);
  expect(await counters(gm)).toMatchObject({ round: 3 });
});

testIn({ game: "worldlines" })("an encounter keeps its phase when the party's backup is imported", async ({ gm }) => {
  const [party, soldier] = [await source(gm, PARTY), await source(gm, SOLDIER)];
  const fight = await startFight(gm);
  await api(gm, "nextPhase", fight);
  await api(gm, "nextPhase", fight);
  await api(gm, "previousPhase", fight);
  await importing(gm, PARTY, party);
  await importing(gm, SOLDIER, soldier);
  await api(gm, "nextPhase", fight);
  expect(await lastEntry(gm, PARTY)).toMatchObject({ kind: "phase", step: 2 });
});
