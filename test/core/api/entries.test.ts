import {
  api,
  expect,
  expectState,
  FIGHTER,
  kinds,
  lastEntry,
  MAGE,
  ONE_CLICK,
  refuses,
  roll,
  source,
  test,
  writes,
  type Client,
} from "../../support/node/index.ts";
import { CRITICAL, HIT, WOLF } from "../../games/range/macros.ts";

type Api = Record<string, (...args: unknown[]) => unknown>;
const direct = (client: Client) => Reflect.get(client.game.system, "api") as Api;

test("reads return at once, as copies, and throw their refusals", async ({ one }) => {
  const id = await roll(one);
  const wipe = (value: unknown) => {
    if (typeof value !== "object" || !value) return;
    for (const [key, inner] of Object.entries(value)) {
      wipe(inner);
      Reflect.deleteProperty(value, key);
    }
  };
  for (const [name, subject] of Object.entries({ state: FIGHTER, marks: FIGHTER, history: FIGHTER, action: id })) {
    const read = direct(one)[name]!;
    const before = JSON.stringify(read(subject));
    expect(read(subject)).not.toBeInstanceOf(Promise);
    wipe(read(subject));
    expect(JSON.stringify(read(subject))).toBe(before);
    expect(() => read("nonsense")).toThrow("“nonsense”");
  }
});

const READS = "state marks history action episodes orphans clocks inventory usualAttack corruptionPrice".split(" ");

test("every other call returns a promise, which a refusal rejects", async ({ one }) => {
  for (const [name, call] of Object.entries(direct(one))) {
    if (READS.includes(name)) continue;
    // Any words are a story.
    const result = call(name === "narrate" ? " " : "nonsense");
    expect(result, name).toBeInstanceOf(Promise);
    await expect(result, name).rejects.toHaveProperty("code");
  }
});

test("one client's calls run in order, and a refusal holds up no other", async ({ one }) => {
  const results = await Promise.allSettled([
    api(one, "set", FIGHTER, { fatigue: 9 }),
    api(one, "rest", FIGHTER, "nap"),
    api(one, "rest", FIGHTER, "short", { sheltered: true }),
  ]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  await expectState(one, FIGHTER, { fatigue: 8 });
});

test("history lists the live entries that the caller may see, and a foe's only in outline", async ({
  gm,
  one,
  two,
}) => {
  const shown = await roll(one, FIGHTER, "Melee", HIT, { text: "Seen" });
  await roll(one, FIGHTER, "Melee", HIT, { mode: "gm" });
  expect(await api(two, "history", FIGHTER)).toMatchObject([
    { id: shown, key: shown.split("#")[1], kind: "roll", at: expect.any(Number), by: one.game.user.id, text: "Seen" },
  ]);
  expect(await kinds(gm, FIGHTER)).toEqual(["roll", "roll"]);
  await api(gm, "setFoe", WOLF, { status: "out" });
  expect(await lastEntry(gm, WOLF)).toHaveProperty("effects");
  expect(Object.keys(await lastEntry(one, WOLF)).sort()).toEqual(["at", "by", "id", "key", "kind", "on", "slot"]);
});

test("action reads only a roll", async ({ one }) => {
  await api(one, "rest", FIGHTER, "long");
  for (const id of [(await lastEntry(one, FIGHTER)).id, FIGHTER, undefined, 3])
    await refuses("unknownAction", one, "action", id);
});

test("undo takes back the latest entry or the one named, with its follow-ups, once", async ({ one, two }) => {
  await refuses("nothingToUndo", one, "undo", FIGHTER);
  for (const naming of [(id: string) => id, (id: string) => id.split("#")[1]]) {
    const id = await roll(one);
    await api(one, "choose", id, "push");
    await refuses("notOwner", two, "undo", FIGHTER);
    expect(await writes(ONE_CLICK, one, "undo", FIGHTER, naming(id))).toBeUndefined();
    await writes([], one, "undo", FIGHTER, naming(id));
    expect(await api(two, "action", id)).toMatchObject({ outcome: "undone" });
    await expectState(two, FIGHTER, { fatigue: 4 });
  }
  await api(one, "set", FIGHTER, { fatigue: 9 });
  await api(one, "undo", FIGHTER);
  await expectState(two, FIGHTER, { fatigue: 4 });
  for (const key of ["nonsense", "", null, 3]) await refuses("unknownEntry", one, "undo", FIGHTER, key);
});

test("undo refuses an undo, a blind roll, and what a later entry needs", async ({ one }) => {
  await roll(one);
  await api(one, "undo", FIGHTER);
  const stored = Object.keys(Object((await source(one, FIGHTER)).system).ledger);
  await refuses("undoBookkeeping", one, "undo", FIGHTER, stored.at(-1));
  const critical = await roll(one, FIGHTER, "Melee", CRITICAL);
  await roll(one, FIGHTER, "Melee", HIT, { experience: true });
  await refuses("undoBlocked", one, "undo", FIGHTER, critical);
  await roll(one, FIGHTER, "Melee", HIT, { mode: "blind" });
  await refuses("undoBlind", one, "undo", FIGHTER);
});

test("note records what happened, and a repeat writes nothing", async ({ one, two }) => {
  const id = await roll(one);
  expect(await writes(ONE_CLICK, one, "note", id, " I dive clear ")).toBeUndefined();
  await writes([], one, "note", id, "I dive clear");
  expect(await lastEntry(two, FIGHTER)).toMatchObject({ kind: "note", text: "I dive clear" });
  await refuses("notOwner", two, "note", id, "Mine");
  for (const text of [" ", null, undefined]) await refuses("blank", one, "note", id, text);
  await refuses("notText", one, "note", id, { text: "Wrapped" });
  await refuses("unknownAction", one, "note", "nonsense", "Lost");
  await api(one, "undo", FIGHTER, id);
  await refuses("undone", one, "note", id, "Too late");
});

test("reveal makes a hidden roll public, and lands a blind one", async ({ gm, one, two }) => {
  const [secret, blind] = [
    await roll(one, FIGHTER, "Melee", HIT, { mode: "gm" }),
    await roll(one, FIGHTER, "Melee", [6, 6], { mode: "blind" }),
  ];
  await refuses("hidden", one, "reveal", blind);
  await expectState(two, FIGHTER, { skills: { Melee: 4 } });
  for (const [client, id] of [
    [one, secret],
    [gm, blind],
  ] as const) {
    expect(await writes(ONE_CLICK, client, "reveal", id)).toBeUndefined();
    await writes([], client, "reveal", id);
    expect(await api(two, "action", id)).toHaveProperty("outcome");
  }
  await expectState(two, FIGHTER, { skills: { Melee: 5 } });
  await refuses("notOwner", two, "reveal", secret);
  await writes([], one, "reveal", await roll(one));
});

test("text writes out a card or a character, in three formats", async ({ gm, one }) => {
  const id = await roll(gm, MAGE, "Magic", HIT);
  expect(await writes([], one, "text", id)).toMatch(/^Sample mage: Magic 3 \+ 4 = 7[^]*Result: Success/);
  expect(await api(one, "text", MAGE, "plain")).toMatch(/^Sample mage · Elf[^]*Magic 4 \(5–9\)/);
  expect(await api(one, "text", MAGE, "bbcode")).toMatch(/^\[b\]Sample mage/);
  expect(await api(one, "text", MAGE, "markdown")).toMatch(/^\*\*Sample mage/);
  for (const format of ["html", null]) await refuses("notOneOf", one, "text", MAGE, format);
  await refuses("notOwner", one, "text", WOLF);
  await refuses("notCharacter", gm, "text", WOLF);
  await refuses("noActor", one, "text", "Nobody");
  await refuses("unknownAction", one, "text", "Actor.gone#key");
});

test("a write that a module cancels is refused, and posts nothing", async ({ one }) => {
  await one.evaluate(`Hooks.on("preUpdateActor", () => false)`);
  await refuses("notSaved", one, "rest", FIGHTER, "long");
});
