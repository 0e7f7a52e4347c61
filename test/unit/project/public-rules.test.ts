import { expect, test } from "vitest";
import * as rules from "../../../src/rules/index.ts";
import { WorldlinerEdit } from "../../../src/rules/worldlines/kinds.ts";
import { ALL_DICE, Hero, MISS, refusal } from "../rules/support/hero.ts";

const saved = ({ uuid, ledger }: Hero) => ({ uuid, ledger: ledger.stored });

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

test("a check's odds and grade take its TD, bonus, edge and lent die", () => {
  expect(rules.checkOdds({ die: 8, bonus: 1, td: 6 })).toEqual({ success: 0.5, partial: 0.25, harsh: 0.25 });
  expect(rules.judgeCheck([7, 4], { die: 8, edge: "disadvantage" })).toEqual({ total: 4, grade: "partial" });
  expect(rules.judgeCheck([3, 4], { die: 8, lent: { die: 4, sum: true } })).toEqual({ total: 7, grade: "success" });
  expect(rules.judgeCheck([4], { die: 8, partial: 5 }).grade).toBe("harsh");
});

test("bad input is refused", () => {
  expect(refusal(() => rules.judgeRoll([7, 1]))).toBe("notWhole");
  expect(refusal(() => rules.rollOdds({ fatigue: NaN }))).toBe("notWhole");
  expect(refusal(() => rules.checkOdds({ die: 1e9 }))).toBe("notOneOf");
  expect(refusal(() => rules.judgeCheck([3], { die: 6, edge: "advantage" }))).toBe("diceCount");
  expect(() => rules.readLedger(JSON.parse("{}"))).toThrow(rules.Refusal);
});

test("a ledger is read with what is undone, hidden or damaged, and replayed", () => {
  const hero = new Hero({ fatigue: 1 });
  const roll = hero.roll("Melee", MISS);
  hero.undo(hero.choose(roll, "giveUp"));
  hero.choose(roll, "push");
  hero.roll("Lore", MISS, {}, { hide: { mode: "gm", user: "player" } });

  const { entries, unreadable } = rules.readLedger({ uuid: hero.uuid, ledger: { ...hero.ledger.stored, "a~a": "{" } });
  expect(entries.map(({ kind, standing, hidden }) => [kind, standing, hidden])).toEqual([
    ["roll", "live", false],
    ["choice", "undone", false],
    ["undo", "live", false],
    ["choice", "live", false],
    ["roll", "live", true],
  ]);
  expect(unreadable).toEqual([{ key: "a~a", fault: "damaged" }]);
  expect(rules.replayAdventurer(hero.start, saved(hero)).fatigue).toBe(2);
});

test("a worldliner is replayed", () => {
  const owner = new Hero();
  owner.write(WorldlinerEdit.draft({ changes: [{ type: "energy", by: -3 }] }));
  const traits = { combat: 10, wisdom: 8, intellect: 6, charisma: 4 };
  const energy = { value: 8, max: 10 };
  const start = { name: "Scout", npc: false, traits, energy, health: null, skills: [], equipment: [] };
  expect(rules.replayWorldliner(start, saved(owner)).energy).toEqual({ value: 5, max: 10 });
});
