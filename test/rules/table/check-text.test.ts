import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../src/rules/refusal.ts";
import { CHECK_LINK, readCheckText, type CheckText } from "../../../src/rules/table/check-text.ts";
import { attempt, refusalOf, SEEDED } from "./support.ts";

const PLAIN = { modifier: 0, advantage: false, disadvantage: false };

test.each([
  ["First Aid", { skill: "First Aid" }],
  ["  first \t aid\u00a0-1\n", { skill: "first aid", modifier: -1 }],
  ["Melee+1", { skill: "Melee", modifier: 1 }],
  ["Melee + 2 − 3", { skill: "Melee", modifier: -1 }],
  ["Melee –2", { skill: "Melee", modifier: -2 }],
  ["Hand-to-Hand TD=8", { skill: "Hand-to-Hand", td: 8 }],
  ["Stealth td: 8 (5) ADV", { skill: "Stealth", td: 8, partial: 5, advantage: true }],
  ["Stealth disadvantage td10-1", { skill: "Stealth", td: 10, modifier: -1, disadvantage: true }],
  ["Advanced Disguise", { skill: "Advanced Disguise" }],
  ["Advantage", { skill: "Advantage" }],
  ["Скрытность +1", { skill: "Скрытность", modifier: 1 }],
])("%j is read", (text, read) => {
  expect(readCheckText(text)).toEqual({ ...PLAIN, ...read });
});

test.each([
  [" ", { code: "blank", field: "skill" }],
  ["+1", { code: "blank", field: "skill" }],
  ["Melee +1.5", { code: "notWhole", value: "+1.5" }],
  ["Melee +1d6", { code: "notWhole", value: "+1d6" }],
  ["Melee +99 +1", { code: "notWhole", value: "100" }],
  ["Melee +1 quietly", { code: "unknownTerm", value: "quietly" }],
  ["Stealth td", { code: "blank", field: "td" }],
  ["Stealth td 0", { code: "notWhole", field: "td" }],
  ["Stealth td 6(7)", { code: "notWhole", field: "partial" }],
  ["Stealth td 6 td 8", { code: "unknownTerm", value: "td8" }],
  ["x".repeat(121), { code: "tooLong", max: 120 }],
  [`Melee${" adv".repeat(74)}`, { code: "tooLong", max: 300 }],
])("%j is refused", (text, refusal) => {
  expect(refusalOf(() => readCheckText(text))).toMatchObject(refusal);
});

const piece = fc.oneof(
  fc.constantFrom(..."Melee td TD adv dis advantage + - − ( ) = : 0 1 8 99 1e3 . [ ] { }".split(" "), " ", " ", "\n"),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const noise = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(""));

function write({ skill, modifier, td, partial, advantage, disadvantage }: CheckText) {
  const difficulty = td && `td ${td}${partial === undefined ? "" : `(${partial})`}`;
  const terms = [`${modifier < 0 ? "" : "+"}${modifier}`, difficulty, advantage && "adv", disadvantage && "dis"];
  return [skill, ...terms.filter(Boolean)].join(" ");
}

test("any text is refused, or gives a skill and numbers within the limits", () => {
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom("", "Melee "), noise, (start, rest) => {
      const read = attempt(() => readCheckText(start + rest));
      if (read instanceof Refusal) return;
      accepted++;
      expect(read.skill).toMatch(/^\S(.{0,118}\S)?$/s);
      expect(Number.isInteger(read.modifier) && Math.abs(read.modifier) <= 99).toBe(true);
      expect(write(read)).toMatch(/ [+-]\d+( td [1-9]\d?(\(\d+\))?)?( adv)?( dis)?$/);
      expect(read.partial ?? 0).toBeLessThanOrEqual(read.td ?? 0);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
  expect(accepted).toBeGreaterThan(1000);
});

const check = fc
  .record({
    skill: fc.constantFrom("Melee", "First Aid", "Hand-to-Hand", "Lore (Ærø)", "3D printing", "Disarm traps", "剣術"),
    modifier: fc.integer({ min: -99, max: 99 }),
    td: fc.option(fc.integer({ min: 1, max: 99 }), { nil: undefined }),
    partial: fc.option(fc.nat(99), { nil: undefined }),
    advantage: fc.boolean(),
    disadvantage: fc.boolean(),
  })
  .map((made): CheckText => ({ ...made, partial: made.td && made.partial && made.partial % made.td }));

test("a check survives any order, spacing and letter case of its terms", () => {
  const gaps = fc.constantFrom(" ", "  ", "\t", "\u00a0");
  fc.assert(
    fc.property(check, gaps, fc.nat(3), fc.boolean(), (wanted, gap, turn, shout) => {
      const terms = write({ ...wanted, skill: "" }).split(/ (?!\d)/);
      const turned = [...terms.slice(turn), ...terms.slice(0, turn)].join(" ");
      const typed = `${wanted.skill} ${shout ? turned.toUpperCase() : turned}`.replaceAll(" ", gap);
      expect(readCheckText(typed)).toEqual(wanted);
    }),
    SEEDED,
  );
});

test("a journal link yields its own check and label, whatever surrounds it", () => {
  const links = (page: string) => Array.from(page.matchAll(CHECK_LINK), ([, text, label]) => [text, label]);

  const label = fc.option(fc.stringMatching(/^[^}]{1,20}$/), { nil: undefined });
  fc.assert(
    fc.property(fc.array(fc.tuple(noise, check, label), { maxLength: 3 }), (parts) => {
      const page = parts.map(([before, one, name]) => `${before}[[/check ${write(one)}]]${name ? `{${name}}` : ""} `);
      expect(links(page.join(""))).toEqual(parts.map(([, one, name]) => [write(one), name]));
    }),
    SEEDED,
  );
  expect(links(`[[/r 2d6]] [[/checkers Melee]] [[/check]] [[/check Melee] [[/check ${"x".repeat(301)}]]`)).toEqual([]);
});
