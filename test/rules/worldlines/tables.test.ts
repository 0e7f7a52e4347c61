import { describe, expect, test } from "vitest";
import { setUpCheck, type CheckOptions } from "../../../src/rules/worldlines/check.ts";
import { NAMED_TDS, partialFor } from "../../../src/rules/worldlines/difficulty.ts";
import { draftCheckRuling } from "../../../src/rules/worldlines/follow-ups.ts";
import { oddsOf } from "../../../src/rules/worldlines/pool.ts";
import { Player } from "./support/player.ts";

interface Row {
  roll: string;
  skill: string;
  /** The character's own dice. A lent die is a d8. */
  sides: number[];
  options?: CheckOptions;
  lent?: "better" | "sum";
  /** Success, partial and harsh, at each named TD. */
  counts: string;
}

const TDS = [4, 6, 8, 10, 12, 14];
const ROWS: Row[] = [
  { roll: "d4", skill: "charisma", sides: [4], counts: "1/1/2 0/1/3 0/0/4 0/0/4 0/0/4 0/0/4" },
  { roll: "d10", skill: "Weapons", sides: [10], counts: "7/1/2 5/2/3 3/3/4 1/4/5 0/1/9 0/0/10" },
  {
    roll: "d8 with advantage",
    skill: "wisdom",
    sides: [8, 8],
    options: { advantage: true },
    counts: "55/5/4 39/16/9 15/33/16 0/39/25 0/0/64 0/0/64",
  },
  {
    roll: "d8 with disadvantage",
    skill: "wisdom",
    sides: [8, 8],
    options: { disadvantage: true },
    counts: "25/11/28 9/16/39 1/15/48 0/9/55 0/0/64 0/0/64",
  },
  { roll: "d8+2", skill: "Stealth", sides: [8], counts: "7/1/0 5/2/1 3/3/2 1/4/3 0/1/7 0/0/8" },
  {
    roll: "the better of d6 and d8",
    skill: "intellect",
    sides: [6],
    lent: "better",
    counts: "39/5/4 23/16/9 6/26/16 0/23/25 0/0/48 0/0/48",
  },
  {
    roll: "d6+d8",
    skill: "intellect",
    sides: [6],
    lent: "sum",
    counts: "45/2/1 38/7/3 27/15/6 15/23/10 6/9/33 1/5/42",
  },
  {
    roll: "(d6 with advantage)+d8+1",
    skill: "Physics",
    sides: [6, 6],
    options: { advantage: true },
    lent: "sum",
    counts: "287/1/0 274/13/1 233/50/5 161/113/14 90/71/127 31/59/198",
  },
];

function throwsOf([sides, ...rest]: number[]): number[][] {
  if (!sides) return [[]];
  return throwsOf(rest).flatMap((faces) => Array.from({ length: sides }, (_, index) => [index + 1, ...faces]));
}

function tally(sides: number[], judge: (faces: number[], td: number) => string) {
  const cell = (td: number) => {
    const outcomes = throwsOf(sides).map((faces) => judge(faces, td));
    return ["success", "partial", "harsh"].map((grade) => outcomes.filter((each) => each === grade).length).join("/");
  };
  return TDS.map(cell).join(" ");
}

describe.each(ROWS)("$roll", ({ skill, sides, options, lent, counts }) => {
  const lender = lent && { worldliner: new Player().now, skill: "wisdom", sum: lent === "sum" };
  const all = lent ? [...sides, 8] : sides;

  test("is judged as the table says", () => {
    const judge = (faces: number[], td: number) => {
      const player = new Player();
      return player.result(player.check(skill, faces, { ...options, td }, lender)).outcome;
    };
    expect(tally(all, judge)).toBe(counts);
  });

  test("has those odds in the dialog", () => {
    const cells = TDS.map((td) => {
      const { pool, difficulty } = setUpCheck(new Player().now, skill, { ...options, td }, undefined, lender);
      const { success, partial, harsh, all } = oddsOf(pool, difficulty);
      expect(success + partial + harsh).toBe(all);
      return `${success}/${partial}/${harsh}`;
    });
    expect(cells.join(" ")).toBe(counts);
  });
});

test.each(ROWS.filter(({ lent }) => lent))("$roll is the same when the die and TD come after the roll", (row) => {
  const judge = ([face = 0, ...own]: number[], td: number) => {
    const [player, friend] = [new Player(), new Player()];
    const check = player.check(row.skill, own, { ...row.options, td: 20 });
    friend.write(friend.draftLoan(player.result(check), face, "wisdom"));
    player.write(draftCheckRuling(player.result(check, friend), { td, sum: row.lent === "sum" }));
    return player.result(check, friend).outcome;
  };
  expect(tally([8, ...row.sides], judge)).toBe(row.counts);
});

test("every TD has its partial number", () => {
  expect(Object.values(NAMED_TDS)).toEqual(TDS);
  const partials = Array.from({ length: 16 }, (_, index) => partialFor(index + 1));
  expect(partials).toEqual([0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 8, 10, 11, 12, 12, 12]);
});
