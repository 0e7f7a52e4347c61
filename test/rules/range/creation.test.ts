import fc from "fast-check";
import { expect, test } from "vitest";
import type { AdventurerStart } from "../../../src/rules/range/adventurer.ts";
import { draftCreation, fillPicks, quotasOf, type Picks } from "../../../src/rules/range/creation.ts";
import { stamp } from "../../../src/rules/ledger/write.ts";
import { replayAdventurer } from "../../../src/rules/range/replay.ts";
import { readLedger } from "../../../src/rules/read.ts";
import { refusalOf, SEEDED } from "../table/support.ts";

const EMPTY = readLedger("Actor.a", {});

/** The groups a, b and c with this many skills each, named a1, a2 and so on, and Wealth filed under a. */
function newcomer(sizes = [5, 5, 5], level = 0) {
  const groups = ["a", "b", "c"].map((id) => ({ id, name: id, wound: id }));
  const skills: AdventurerStart["skills"] = groups.flatMap(({ id: group }, place) =>
    Array.from({ length: sizes[place]! }, (_, index) => {
      return { id: `id-${group}${index + 1}`, name: `${group}${index + 1}`, group, role: "ordinary" as const, level };
    }),
  );
  skills.push({ id: "wealth", name: "Wealth", group: "a", role: "wealth", level: 2 });
  return replayAdventurer({ name: "Ada", fatigue: 0, corruption: 0, groups, skills, gear: [], traits: [] }, EMPTY);
}

const FAVOURED = { race: "a", training: "b" };
const PICKS: Picks = {
  "race a 2": ["a1", "a2", "a3"],
  "race b 2": ["b1"],
  "race c 2": ["c1"],
  "training a 2": ["a1"],
  "training a -1": ["a5"],
  "training b 2": ["b1", "b2"],
  "training c 2": ["c2"],
  "training c -1": ["c1"],
  "practice a 1": ["a1", "a4"],
  "practice b 1": ["b2", "b3"],
  "practice c 1": ["c1", "C3"],
};

/** The levels once each of these sets of picks has been written, by tabs that saw none of the others. */
function levels(hero: ReturnType<typeof newcomer>, ...tabs: Picks[]) {
  const written = tabs.map((picks, now) => {
    const { entry, json } = stamp(EMPTY, draftCreation(hero, FAVOURED, picks), { user: "u", now, nonce: `n${now}` });
    return [entry.key, json];
  });
  return replayAdventurer(hero, EMPTY.with(Object.fromEntries(written))).skills.map(({ level }) => level);
}

test("the three steps add up, and a second tab's character does not replace the first", () => {
  const made = [5, 2, 2, 1, -1, 4, 3, 1, 0, 0, 2, 2, 1, 0, 0, 2];
  expect(levels(newcomer(), PICKS)).toEqual(made);
  expect(levels(newcomer(), PICKS, { ...PICKS, "race b 2": ["b5"] })).toEqual(made);
});

test("a training's picks can be mixed among the groups, but are no more", () => {
  const mixed = { ...PICKS, "training 2": ["a1", "a2", "a3", "c5"], "training -1": ["b4", "b5"] };
  expect(levels(newcomer(), mixed)).toEqual([5, 4, 4, 1, 0, 2, 1, 1, -1, -1, 3, 0, 1, 0, 2, 2]);
  expect(() => levels(newcomer(), { ...mixed, "training -1": ["b4"] })).toThrow("creationCount");
  expect(() => levels(newcomer(), { ...mixed, "training -1": ["b4", "a1"] })).toThrow("creationTwice");
});

test("no level falls below -1", () => {
  expect(levels(newcomer([5, 5, 5], -1), PICKS).slice(0, 5)).toEqual([4, 1, 1, 0, -1]);
});

test.each([
  ["too few", { "race a 2": ["a1"] }, { code: "creationCount", group: "a", amount: "+2", count: 3, picked: 1 }],
  ["too many", { "race b 2": ["b1", "b2"] }, { code: "creationCount", count: 1, picked: 2 }],
  ["another group's skill", { "race b 2": ["c2"] }, { code: "creationCount", group: "b" }],
  ["Wealth", { "training a 2": ["Wealth"] }, { code: "creationCount", group: "a" }],
  ["one skill twice", { "practice a 1": ["a1", "a1"] }, { code: "creationTwice", skill: "a1" }],
  ["+2 and -1 on one skill", { "training a -1": ["a1"] }, { code: "creationTwice", skill: "a1" }],
  ["an unknown skill", { "race c 2": ["Juggling"] }, { code: "unknownSkill", skill: "Juggling" }],
])("picking %s is refused", (_what, picks, refusal) => {
  expect(refusalOf(() => draftCreation(newcomer(), FAVOURED, { ...PICKS, ...picks }))).toMatchObject(refusal);
});

test("a small group takes what it can, and an empty one nothing", () => {
  expect(quotasOf(newcomer([1, 5, 0]), FAVOURED).map(({ id, count }) => `${id} x${count}`)).toEqual([
    "race a 2 x1",
    "race b 2 x1",
    "training a 2 x1",
    "training b 2 x2",
    "practice a 1 x1",
    "practice b 1 x2",
  ]);
});

test("random picks are always legal, and keep a pick that was made", () => {
  const group = fc.constantFrom("a", "b", "c");
  const sizes = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(6), fc.nat(6));
  const chances = fc.infiniteStream(fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }));
  fc.assert(
    fc.property(sizes, fc.record({ race: group, training: group }), chances, (counts, favoured, stream) => {
      const hero = newcomer(counts);
      const picks = fillPicks(hero, quotasOf(hero, favoured), { "training a 2": ["a1"] }, () => stream.next().value);
      expect(picks["training a 2"]).toContain("id-a1");
      expect(refusalOf(() => draftCreation(hero, favoured, picks))).toBeUndefined();
    }),
    SEEDED,
  );
});
