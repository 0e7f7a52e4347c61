import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT } from "../../../src/rules/ledger/entry.ts";
import { stamp } from "../../../src/rules/ledger/write.ts";
import { draftRoll, setUpRoll } from "../../../src/rules/range/roll.ts";
import { readLedger } from "../../../src/rules/read.ts";
import { ALL_DICE, Hero, HIT, nextWriter } from "./support/hero.ts";
import { evenings, play, snapshot } from "./support/play.ts";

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

test.each([
  ["a plain roll", {}],
  ["a roll with a modifier and an experience", { modifier: 1, experience: true }],
])("%s is stored in at most 600 bytes, whatever it causes", (_what, options) => {
  // Foundry's ids have 16 characters.
  const id = "x".repeat(16);
  const hero = new Hero({ fatigue: 13, corruption: 13 }, `Actor.${id}`);
  hero.give({ wounds: 1, group: "physical", experience: 1 });
  const skills = [{ id, name: "Intimidation", group: "physical", role: "ordinary" as const, level: 3 }];
  const setup = setUpRoll({ ...hero.now, skills }, id, options);
  const sizes = ALL_DICE.map((dice) => stamp(hero.ledger, draftRoll(setup, { dice }), { ...nextWriter(), user: id }));
  expect(Math.max(...sizes.map(({ json }) => Buffer.byteLength(json)))).toBeLessThanOrEqual(600);
});
