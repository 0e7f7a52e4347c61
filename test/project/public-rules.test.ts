import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { WorldlinerEdit } from "../../src/rules/worldlines/kinds.ts";
import { ALL_DICE, Hero, MISS, refusal } from "../rules/support/hero.ts";

const exported = () => JSON.parse(readFileSync("test/fixtures/format-1/fighter.json", "utf8"));

/** An actor as `toObject()` gives it. */
const saved = ({ uuid, ledger }: Hero, type: string, system = {}, items: object[] = []) => ({
  _id: uuid.replace("Actor.", ""),
  name: "Hero",
  type,
  system: { format: 1, ledger: ledger.stored, ...system },
  items,
});

test("a roll is judged as the table judges it", () => {
  for (const dice of ALL_DICE) {
    const hero = new Hero({ fatigue: 6, levels: { Melee: 2 } });
    const { outcome, critical, range } = hero.action(hero.roll("Melee", dice, { modifier: 1 }));
    expect(rules.judgeRoll(dice, { level: 2, modifier: 1, fatigue: 6 })).toMatchObject({
      success: outcome === "success",
      critical,
      range,
      wound: hero.now.wounds.length > 0,
      growth: hero.level("Melee") > 2 ? "level" : hero.now.experience.length ? "experience" : null,
    });
  }
  expect(rules.judgeRoll([2, 3], { criticalOnFive: true, corruption: 6 })).toMatchObject({
    critical: true,
    corrupted: true,
  });
});

test("a roll's odds are fractions", () => {
  expect(rules.rollOdds({ level: 1, modifier: 1, fatigue: 4, corruption: 3 })).toEqual({
    range: [5, 7],
    success: 15 / 36,
    wound: 3 / 36,
    corrupted: 1 / 36,
  });
  expect(rules.rollOdds({ modifier: -1 })).toMatchObject({ range: null, success: 0 });
});

test("a check's odds and grade take its TD, bonus, advantage and lent die", () => {
  expect(rules.checkOdds({ die: 8, bonus: 1, td: 6 })).toEqual({ success: 0.5, partial: 0.25, harsh: 0.25 });
  expect(rules.judgeCheck([7, 4], { die: 8, disadvantage: true })).toEqual({ total: 4, outcome: "partial" });
  expect(rules.judgeCheck([3, 4], { die: 8, augment: { die: 4, sum: true } })).toEqual({
    total: 7,
    outcome: "success",
  });
  expect(rules.judgeCheck([4], { die: 8, partial: 5 }).outcome).toBe("harsh");
});

test("bad input is refused", () => {
  expect(refusal(() => rules.judgeRoll([7, 1]))).toBe("notWhole");
  expect(refusal(() => rules.rollOdds({ fatigue: NaN }))).toBe("notWhole");
  expect(refusal(() => rules.checkOdds({ die: 1e9 }))).toBe("notOneOf");
  expect(refusal(() => rules.judgeCheck([3], { die: 6, advantage: true }))).toBe("diceCount");
  expect(refusal(() => rules.rollOdds(JSON.parse('{"bonus": 1}')))).toBe("unknownOption");
  expect(refusal(() => rules.checkOdds(JSON.parse('{"die": 6, "modifier": 1}')))).toBe("unknownOption");
  expect(refusal(() => rules.judgeRoll([3, 4], JSON.parse("2")))).toBe("notObject");
  expect(refusal(() => rules.checkOdds(JSON.parse("null")))).toBe("notOneOf");
  for (const junk of [undefined, null, "{}", {}, { ...exported(), items: [{}] }])
    expect(() => rules.readAdventurer(junk)).toThrow(rules.Refusal);
  const misspelt = JSON.parse(JSON.stringify(exported()).replace('"type":"skill"', '"type":"Skill"'));
  expect(refusal(() => rules.readAdventurer(misspelt))).toBe("importNotActor");
  expect(refusal(() => rules.readWorldliner(exported()))).toBe("importNotActor");
  expect(refusal(() => rules.readLedger(saved(new Hero(), "foe", { format: 3 })))).toBe("importNewer");
});

test("a ledger is read with what is undone, hidden or damaged", () => {
  const hero = new Hero({ fatigue: 1 });
  const roll = hero.roll("Melee", MISS);
  hero.undo(hero.choose(roll, "giveUp"));
  hero.choose(roll, "push");
  hero.roll("Lore", MISS, {}, { hide: { mode: "gm", user: "player" } });

  const { entries, unreadable } = rules.readLedger(
    saved(hero, "adventurer", { ledger: { ...hero.ledger.stored, "a~a": "{" } }),
  );
  expect(entries.map(({ kind, standing, hidden }) => [kind, standing, hidden])).toEqual([
    ["roll", "live", false],
    ["choice", "undone", false],
    ["undo", "live", false],
    ["choice", "live", false],
    ["roll", "live", true],
  ]);
  expect(unreadable).toEqual([{ key: "a~a", fault: "damaged" }]);
});

test("an exported adventurer is read as the table showed it", () => {
  expect(rules.readAdventurer(exported())).toMatchObject({
    fatigue: 7,
    corruption: 1,
    experience: 0,
    scars: 1,
    skills: { Melee: 4, Magic: -1, Lore: 0, Survival: 3, Wealth: 2 },
    wounds: [
      { group: "physical", stabilised: true },
      { group: "physical", stabilised: false },
    ],
  });
});

test("a worldliner is read", () => {
  const owner = new Hero();
  owner.write(
    WorldlinerEdit.draft({
      changes: [
        { type: "energy", by: -3 },
        { type: "bonus", id: "a", name: "Stealth", by: 1 },
      ],
    }),
  );
  const traits = { combat: 10, wisdom: 8, intellect: 6, charisma: 4 };
  const system = { traits, energy: { value: null, max: 10 }, health: { value: null, max: null } };
  const stealth = { _id: "a", name: "Stealth", type: "expertise", system: { trait: "wisdom", bonus: 1 } };
  expect(rules.readWorldliner(saved(owner, "worldliner", system, [stealth]))).toEqual({
    traits,
    down: false,
    energy: { value: 7, max: 10 },
    health: null,
    skills: { Stealth: 2 },
    statuses: [],
    consequences: [],
  });
});
