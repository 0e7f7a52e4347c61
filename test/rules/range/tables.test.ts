import { expect, test } from "vitest";
import { bonusWouldSave } from "../../../src/rules/range/allowed.ts";
import { successChance, wearies, wearinessChance, type Dice } from "../../../src/rules/range/odds.ts";
import { sumOf } from "../../../src/rules/range/totals.ts";
import { ALL_DICE, Hero } from "../support/hero.ts";

const MODIFIERS = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8];
const WEARINESS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
const LEVELS = [-1, 0, 1, 2, 3, 4, 5, 6];

/** For each value, how many of the 36 throws pass. */
function row(values: number[], passes: (value: number, dice: Dice) => unknown) {
  return values.map((value) => ALL_DICE.filter((dice) => passes(value, dice)).length);
}

function rolled(modifier: number, dice: Dice, onFive = false) {
  const hero = new Hero();
  return hero.action(hero.roll("Melee", dice, { modifier, onFive }));
}

test("successes", () => {
  const expected = [0, 4, 9, 15, 20, 24, 27, 29, 30, 30];
  expect(row(MODIFIERS, (modifier, dice) => rolled(modifier, dice).outcome === "success")).toEqual(expected);
  expect(MODIFIERS.map(successChance)).toEqual(expected);
});

test("failures that the first helper saves", () => {
  const saved = (modifier: number, dice: Dice) => {
    const [hero, helper] = [new Hero(), new Hero()];
    const roll = hero.roll("Melee", dice, { modifier });
    const action = hero.action(roll);
    if (action.outcome !== "open") return false;
    helper.help(action);
    const helped = hero.action(roll, helper).outcome === "helped";
    expect(bonusWouldSave(action)).toBe(helped);
    return helped;
  };
  expect(row(MODIFIERS, saved)).toEqual([4, 5, 6, 5, 4, 3, 2, 1, 0, 0]);
});

test("criticals", () => {
  expect(row(MODIFIERS, (modifier, dice) => rolled(modifier, dice).critical)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4]);
});

test("criticals on a 5", () => {
  expect(row(MODIFIERS, (modifier, dice) => rolled(modifier, dice, true).critical)).toEqual([
    0, 4, 4, 4, 4, 4, 4, 4, 4, 4,
  ]);
});

test("fatigue and corruption taking effect", () => {
  const expected = [0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36];
  const wounded = (fatigue: number, dice: Dice) => {
    const hero = new Hero({ fatigue });
    hero.roll("Melee", dice, { modifier: 7 });
    return hero.now.wounds.length === 1;
  };
  const stirred = (corruption: number, dice: Dice) => {
    const thrown = new Hero({ corruption }).roll("Melee", dice).throw;
    return wearies(sumOf(thrown), thrown.corruption);
  };
  expect(row(WEARINESS, wounded)).toEqual(expected);
  expect(row(WEARINESS, stirred)).toEqual(expected);
  expect(WEARINESS.map(wearinessChance)).toEqual(expected);
});

test("levels and experience from doubles", () => {
  const after = (level: number, dice: Dice) => {
    const hero = new Hero({ levels: { Melee: level } });
    hero.roll("Melee", dice);
    return hero;
  };
  expect(row(LEVELS, (level, dice) => after(level, dice).level("Melee") === level + 1)).toEqual([
    6, 6, 5, 4, 3, 2, 1, 0,
  ]);
  expect(row(LEVELS, (level, dice) => after(level, dice).now.experience.length === 1)).toEqual([
    0, 0, 1, 2, 3, 4, 5, 6,
  ]);
});
