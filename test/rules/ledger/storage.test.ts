import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT, type Entry } from "../../../src/rules/ledger/entry.ts";
import { recordReads } from "../../../src/rules/ledger/reads.ts";
import { fromRows, toRows } from "../../../src/rules/ledger/rows.ts";
import { stamp } from "../../../src/rules/ledger/write.ts";
import { draftRoll, setUpRoll } from "../../../src/rules/range/roll.ts";
import { readLedger } from "../../../src/rules/read.ts";
import { ALL_DICE, Hero, HIT } from "../support/hero.ts";
import { evenings, play, snapshot } from "../support/play.ts";
import { nextWriter } from "../support/tab.ts";

const SEED = 27782;
const EDIT = { v: FORMAT, at: 1, on: "Actor.a", by: "user", kind: "edit", effects: [{ type: "fatigue", to: 9 }] };
const edit = (changes: object) => JSON.stringify({ ...EDIT, ...changes });

test("an entry is one JSON string, parsed once", () => {
  const stored = { "a~a": edit({}) };
  const hero = new Hero({}, "Actor.a", stored);
  expect(hero.now.fatigue).toBe(9);
  expect(readLedger("Actor.a", { ...stored }).get("a~a")).toBe(hero.ledger.get("a~a"));
  expect(new Hero({}, "Actor.a", { "a~a": edit({ effects: [] }) }).now.fatigue).toBe(0);
});

test.each([
  ["damaged", "cut short", "a~a", edit({}).slice(0, -5)],
  ["damaged", "an object", "a~a", EDIT],
  ["damaged", "null", "a~a", "null"],
  ["damaged", "under a key with no nonce", "a", edit({})],
  ["damaged", "text for a time", "a~a", edit({ at: "noon" })],
  ["damaged", "later than any date", "a~a", edit({ at: Number.MAX_SAFE_INTEGER })],
  ["damaged", "text for a number", "a~a", edit({ effects: [{ type: "fatigue", to: "9" }] })],
  ["newer", "of a later format", "a~a", edit({ v: FORMAT + 1 })],
  ["newer", "of an unknown kind", "a~a", edit({ kind: "prophecy" })],
])("an entry is kept, skipped and reported as %s when it is %s", (fault, _what, key, stored) => {
  const hero = new Hero({}, "Actor.a", { [key]: stored });
  hero.set({ corruption: 2 });
  expect(hero.ledger.unreadable).toEqual([{ key, fault }]);
  expect(hero.ledger.stored[key]).toBe(stored);
  expect(hero.now).toMatchObject({ fatigue: 0, corruption: 2 });
});

test("an entry that follows up itself makes no loop", () => {
  const release = edit({ kind: "release", at: 2, names: ["a~a"] });
  const ledger = readLedger("Actor.a", { "a~a": edit({ of: "a~a" }), "b~b": release });
  expect(ledger.followUps(ledger.get("a~a")!)).toEqual([]);
});

test("the reader accounts for any key and any value", () => {
  const key = fc.oneof(fc.string(), fc.stringMatching(/^\w+~\w+$/));
  const value = fc.oneof(
    fc.anything(),
    fc.json(),
    fc.dictionary(fc.constantFrom(...Object.keys(EDIT)), fc.jsonValue()).map(edit),
  );
  const property = fc.property(fc.dictionary(key, value), (stored) => {
    const { ledger, now } = new Hero({}, "Actor.a", stored);
    expect([...ledger.entries, ...ledger.unreadable].map(({ key }) => key).sort()).toEqual(Object.keys(stored).sort());
    expect([0, 9]).toContain(now.fatigue);
  });
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

/** Every object and array in a parsed entry, with each of its keys. */
function spots(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== "object" || value === null) return [];
  const parent = value as Record<string, unknown>;
  return Object.keys(parent).flatMap((name) => [[parent, name] as const, ...spots(parent[name])]) as ReturnType<
    typeof spots
  >;
}

test("real ledgers with values spoiled at random can still be read and played on", () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer(), fc.constant(undefined));
  const spoilings = fc.array(fc.tuple(fc.noBias(fc.nat()), junk), { minLength: 10, maxLength: 40 });
  const property = fc.property(evenings, spoilings, (steps, spoils) => {
    const heroes = play(steps).server.map(({ sheet, uuid, ledger }) => {
      const parsed = Object.entries(ledger.stored).map(([key, json]) => [key, JSON.parse(String(json))]);
      const places = parsed.flatMap(([, data]) => spots(data));
      for (const [pick, value] of places.length ? spoils : []) {
        const [parent, name] = places[pick % places.length]!;
        parent[name] = value;
      }
      return new Hero(sheet, uuid, Object.fromEntries(parsed.map(([key, data]) => [key, JSON.stringify(data)])));
    });
    for (const { now } of snapshot(heroes)) {
      expect([now.fatigue, now.corruption, ...now.skills.map(({ level }) => level)].every(Number.isInteger)).toBe(true);
    }
    for (const hero of heroes) expect(hero.standings(hero.roll("Melee", HIT))).toEqual(["live"]);
  });
  fc.assert(property, { seed: SEED, numRuns: 100 });
});

// Foundry's ids have 16 characters.
const ID = "x".repeat(16);
const TOKEN = `Scene.${ID}.Token.${ID}.Actor.${ID}`;

/** A hidden attack on a token in a round, with every source of modifier, for each throw of the dice. */
function fullestRolls(uuid: string) {
  const hero = new Hero({ fatigue: 13, corruption: 13 }, uuid);
  hero.give({ wounds: 1, group: "physical", experience: 1 });
  const skills = [{ id: ID, name: "Melee", group: "physical", role: "ordinary" as const, level: 3 }];
  const brought = { modifier: 1, experience: true, gear: ["Axe"], traits: ["Stout"] };
  const setup = setUpRoll({ ...hero.now, skills }, ID, brought);
  const aim = {
    target: { uuid: TOKEN, name: "Troll" },
    threat: "x".repeat(8),
    round: `${ID}-10`,
    hide: { mode: "blind" as const, user: ID },
  };
  return ALL_DICE.map((dice) => {
    const draft = draftRoll(setup, { dice }, aim);
    return { draft, ...stamp(hero.ledger, draft, { ...nextWriter(), user: ID }) };
  });
}

test("the fullest roll is stored in at most 600 bytes, names and all", () => {
  const sizes = fullestRolls(`Actor.${ID}`).map(({ json }) => Buffer.byteLength(json));
  expect(Math.max(...sizes)).toBeLessThanOrEqual(600);
});

test("so is an unlinked token's, without the names that users wrote", () => {
  const sizes = fullestRolls(TOKEN).map(({ json }) =>
    Buffer.byteLength(json.replace(/Axe|Stout|Troll|Melee|Injured/g, "")),
  );
  expect(Math.max(...sizes)).toBeLessThanOrEqual(600);
});

test("a roll is read back from its rows as it was drafted", () => {
  for (const { draft, entry } of fullestRolls(TOKEN))
    expect({ ...entry, rows: draft.rows }).toMatchObject(JSON.parse(JSON.stringify(draft)));
});

test("the columns of a stored roll keep their order", () => {
  const json = edit({
    kind: "roll",
    throw: [["s", "Wealth", true], [6, 6], [["gear", 1, "Axe"]], 4, 1, null, true],
    effects: [
      ["level", "s", "Wealth", 1],
      ["wound", null, "Injured", null, "physical"],
    ],
    target: ["Actor.b", "Troll"],
    hide: ["gm", "user"],
  });
  expect(readLedger("Actor.a", { "a~a": json }).get("a~a")).toEqual({
    ...EDIT,
    key: "a~a",
    slot: "a",
    kind: "roll",
    throw: {
      skill: { id: "s", name: "Wealth", wealth: true },
      dice: [6, 6],
      modifiers: [{ source: "gear", value: 1, label: "Axe" }],
      fatigue: 4,
      corruption: 1,
      onFive: true,
    },
    effects: [
      { type: "level", id: "s", name: "Wealth", by: 1 },
      { type: "wound", name: "Injured", group: "physical" },
    ],
    target: { uuid: "Actor.b", name: "Troll" },
    hide: { mode: "gm", user: "user" },
  });
});

test("a value that has no column keeps its names", () => {
  const rows = { "effects[]": ["type", "by"] };
  const effects = [
    { type: "fatigue", by: 1 },
    { type: "fatigue", to: 0 },
  ];
  expect(toRows({ effects }, rows)).toEqual({ effects: [["fatigue", 1], effects[1]] });
  expect(fromRows(toRows({ effects }, rows), rows)).toEqual({ effects });
});

test("an option or an effect that this version does not know is newer, not damaged", () => {
  const entry = (fields: object) =>
    JSON.stringify({ v: 1, at: 1, on: "Actor.a", by: "", kind: "choice", option: "push", ...fields });
  const stored = {
    "a~a": entry({ option: "bargain" }),
    "b~b": entry({ effects: [{ type: "omen" }] }),
    "c~c": entry({ option: 3 }),
  };
  expect(readLedger("Actor.a", stored).unreadable.map(({ fault }) => fault)).toEqual(["newer", "newer", "damaged"]);
});

test("a read is changed only by an entry that bears on it", () => {
  const hero = new Hero();
  const [first, second] = [hero.roll("Melee", [1, 2]), hero.roll("Lore", [1, 2])];
  const readsOf = (roll: typeof first) => recordReads(() => hero.action(roll))[1].get(hero.uuid)!;
  const reads = [first, second].map(readsOf);
  const changed = (entry: Entry) =>
    reads.map((each) => hero.ledger.readsChangedBy(entry).some((subject) => each.has(subject)));
  expect(changed(hero.roll("Melee", [2, 3]))).toEqual([false, false]);
  expect(changed(hero.choose(second, "push"))).toEqual([false, true]);
});
