import { expect, test } from "vitest";
import { forecast, type ForecastTerms } from "../../../src/rules/index.ts";
import { refusal } from "../support/hero.ts";

const hero = (level: number, more = {}) => ({ levels: { physical: level }, ...more });
const within = (share: number, value: number, exact: number) =>
  expect(Math.abs(value / exact - 1), `${value} against ${exact}`).toBeLessThan(share);

test("one character at level 2 needs 7.2 rounds for armour 2, or 3 by pushing, and 36 for a critical", () => {
  const { dice, pushing } = forecast({ party: [hero(2)], foes: [{ armour: 2 }] });
  within(0.03, dice.rounds, 7.2);
  expect(pushing).toEqual({ rounds: 3, wounds: 0, spiral: 0 });
  within(0.03, forecast({ party: [hero(2)], foes: [{ hitBy: "critical" }] }).dice.rounds, 36);
});

test.each([
  [0, 4, 0],
  [1, 9, 1],
  [3, 20, 2],
  [5, 27, 3],
  [9, 30, 4],
])("at level %i the rounds follow from %i successes and %i criticals in 36", (level, successes, criticals) => {
  const against = (foe: ForecastTerms["foes"][number]) => forecast({ party: [hero(level)], foes: [foe] }).dice;
  within(0.03, against({ armour: 4 }).rounds, (5 * 36) / successes);
  if (criticals) within(0.03, against({ hitBy: "critical" }).rounds, 36 / criticals);
  else expect(against({ hitBy: "critical" })).toEqual({ rounds: 0, wounds: 0, spiral: 1 });
});

test("the party's hits add up, and those left over go to the next foe", () => {
  const party = Array.from({ length: 4 }, () => hero(4));
  within(0.03, forecast({ party, foes: [{}] }).dice.rounds, 1 / (1 - (12 / 36) ** 4));
  expect(forecast({ party, foes: [{}, { armour: 1 }, {}, {}] }).pushing.rounds).toBe(2);
});

test("pushing does not hit a foe that needs an actual success, and the critical setting counts", () => {
  expect(forecast({ party: [hero(2)], foes: [{ hitBy: "success" }] }).pushing.rounds).toBeGreaterThan(2.3);
  within(0.03, forecast({ party: [hero(0)], foes: [{ hitBy: "critical" }], criticalOnFive: true }).dice.rounds, 9);
});

test("a dearer push wounds more, a free one never does, and without pushing both outlooks are the dice's", () => {
  const terms = { party: [hero(2)], foes: [{ armour: 2 }] };
  expect(forecast({ ...terms, pushFatigue: 6 }).pushing.wounds).toBeGreaterThan(0.2);
  expect(forecast({ ...terms, foes: [{ armour: 9 }], pushFatigue: 0 }).pushing).toEqual({
    rounds: 10,
    wounds: 0,
    spiral: 0,
  });
  const { dice, pushing } = forecast({ ...terms, offerPush: false });
  expect(pushing).toEqual(dice);
  expect(() => forecast({ ...terms, pushFatigue: 14 })).toThrow("notWhole");
});

test("a threat that is not stopped wounds, and a success on its foe stops it", () => {
  // The wounds fall on another group, so each of the 21 failures for 15 successes gives one.
  const party = [{ levels: { physical: 2, social: -1 } }];
  const threats = [{ foes: [0], victims: [0], wounds: 1, group: "social" }];
  const { dice, pushing } = forecast({ party, foes: [{}], threats });
  within(0.03, dice.wounds, 21 / 15);
  expect([dice.spiral, pushing.wounds]).toEqual([0, 0]);
});

test("wounds shrink the range until the character is out of action", () => {
  // Level 1 has two tries, at 9 and then 4 in 36.
  const { dice } = forecast({ party: [hero(1)], foes: [{}], threats: [{ foes: [0], victims: [0], wounds: 1 }] });
  within(0.03, dice.spiral, (27 / 36) * (32 / 36));
  within(0.03, dice.rounds, 1 + 27 / 36);
});

test("fatigue wounds, nobody pushes at 13, and a wounded character turns to another group", () => {
  const spent = forecast({ party: [hero(0, { fatigue: 13 })], foes: [{ armour: 5 }] });
  expect(spent.dice).toEqual({ rounds: 1, wounds: 1, spiral: 1 });
  expect(spent.pushing).toEqual(spent.dice);
  const party = [{ levels: { physical: 3, mental: 1 }, wounds: { physical: 2 }, fatigue: 13 }];
  expect(forecast({ party, foes: [{ armour: 9 }] }).dice).toEqual({ rounds: 4, wounds: 4, spiral: 1 });
});

test("it gives the same answer each time, and ends on the largest fight and on an empty one", () => {
  const many = <T>(each: T) => Array.from({ length: 200 }, () => each);
  const terms = { party: [hero(3), hero(1, { fatigue: 6 })], foes: [{ armour: 2 }] };
  expect(forecast(terms)).toEqual(forecast(terms));
  expect(forecast({ party: many(hero(1)), foes: many({ armour: 99, hitBy: "critical" as const }) }).dice).toMatchObject(
    { rounds: 1000, spiral: 1 },
  );
  expect(forecast({ party: [], foes: [] }).dice).toEqual({ rounds: 0, wounds: 0, spiral: 0 });
});

test("bad terms are refused by name", () => {
  const code = (terms: unknown) => refusal(() => forecast(terms as ForecastTerms));
  expect(code({ party: [{ level: 2 }], foes: [] })).toBe("unknownOption");
  expect(code({ party: [{}], foes: [] })).toBe("blank");
  expect(code({ party: [hero(2, { wounds: { mental: 1 } })], foes: [] })).toBe("unknownOption");
  expect(code({ party: [hero(2)], foes: [{ hitBy: "luck" }] })).toBe("notOneOf");
  expect(code({ party: [hero(2)], foes: [{}], threats: [{ victims: [1] }] })).toBe("notWhole");
});
