import { expect, test } from "vitest";
import { findByName, readNumber, requiredText, wholeNumber } from "../../src/rules/input.ts";
import { numbered, repeatedName } from "../../src/rules/names.ts";
import { readCheckText } from "../../src/rules/table/check-text.ts";
import { splitLinks, withLabels } from "../../src/rules/table/link-text.ts";
import { refusalOf } from "./table/support.ts";

const things = (...names: string[]) => names.map((name, index) => ({ id: `id${index}`, name }));

test.each<readonly [string, number, boolean]>([
  ["12", 12, false],
  ["+2", 2, true],
  ["＋１２", 12, true],
  ["- 3", -3, true],
  ["-0", 0, true],
  ["\u00a0\u200b7\ufeff", 7, false],
  ["\u061c-٣\u200f", -3, true],
  ["\u2066+۴\u2069", 4, true],
  ...[..."‐‑‒–—―−﹣－"].map((dash) => [`${dash}1`, -1, true] as const),
])("%j is the number %i", (text, value, signed) => {
  expect(readNumber(text)).toEqual({ value, signed });
});

test("the digits of every script that the platform can write are read", () => {
  for (const numberingSystem of Intl.supportedValuesOf("numberingSystem")) {
    const text = new Intl.NumberFormat("en", { numberingSystem, useGrouping: false }).format(1234567890);
    if (/^\p{Nd}+$/u.test(text)) expect(readNumber(text)?.value, numberingSystem).toBe(1234567890);
  }
});

test.each(["", "1.5", "1,000", "1 2", "1²", "½", "1e3", "0x1", "--1", "1-", "Ⅳ"])("%j is no whole number", (text) => {
  expect(readNumber(text)).toBeUndefined();
});

test("what cannot be seen is blank", () => {
  expect(refusalOf(() => wholeNumber("\u200b ", "level", 0, 9))).toEqual({ code: "blank", field: "level" });
  expect(refusalOf(() => requiredText("\u200f\u00a0", "name"))).toEqual({ code: "blank", field: "name" });
});

test.each([
  ["E\u0301pe\u0301e", "Épée"],
  ["EPEE", "Épée"],
  ["First\u00a0 Aid\u200b", "First Aid"],
  ["hand–to–hand", "Hand-to-Hand"],
  ["Thieves’ cant", "Thieves' cant"],
  ["ＡＫ－４７", "AK-47"],
  ["ΛΟΓΟΣ", "λόγος"],
  ["STRASSE", "Straße"],
  ["\u200fقِتال", "قتال"],
])("%j finds %j", (wanted, name) => {
  const all = things("Épée", "First Aid", "Hand-to-Hand", "Thieves' cant", "AK-47", "λόγος", "Straße", "قتال");
  expect(findByName(all, wanted)?.name).toBe(name);
});

test("names that differ by an accent stay apart, and one that fits both is refused", () => {
  const all = things("Pêche", "Péché");
  expect(["pêche", "PE\u0301CHE\u0301"].map((wanted) => findByName(all, wanted)?.id)).toEqual(["id0", "id1"]);
  expect(refusalOf(() => findByName(all, "peche"))).toEqual({
    code: "ambiguousName",
    value: "peche",
    first: "Pêche",
    second: "Péché",
  });
  expect(repeatedName(all)).toBeUndefined();
  expect(repeatedName(things("Pêche", "Péché", "PE\u0302CHE"))).toBe("PE\u0302CHE");
  expect(findByName(things("Rope", "Rope"), "rope")?.id).toBe("id0");
});

test("a list that has changed is searched as it is now", () => {
  const all = things("Melee", "Lore");
  expect(findByName(all, "lore")?.id).toBe("id1");
  all[0]!.name = "Zeal";
  expect(["melee", "zeal"].map((wanted) => findByName(all, wanted)?.id)).toEqual([undefined, "id0"]);
});

test("repeated names are numbered, past any number that is taken", () => {
  const names = numbered(things("Injured", "Shaken", "Injured", "Injured 2", "Injured")).map(({ name }) => name);
  expect(names).toEqual(["Injured", "Shaken", "Injured 3", "Injured 2", "Injured 4"]);
});

test.each([
  ["AK-47", "AK-47", 0],
  ["ak–47-1", "ak-47", -1],
  ["AK-47 +2", "AK-47", 2],
  ["AK -47", "AK", -47],
  ["AK-4", "AK", -4],
  ["Take advantage +1", "Take advantage", 1],
  ["قتال \u200e-٢", "قتال", -2],
  ["剣術\u3000＋２", "剣術", 2],
])("/check %s asks for %s at %i", (text, skill, modifier) => {
  const read = readCheckText(text, ["AK", "AK-47", "Take Advantage"]);
  expect(read).toEqual({ skill, modifier, advantage: false, disadvantage: false });
});

test("a link is its label, or else what it names", () => {
  const text = "See @UUID[Actor.a]{the hag}, @UUID[Actor.b#top], [[/check Lore +1]] or [[/check Melee]]{fight}.";
  expect(withLabels(text, (uuid) => (uuid === "Actor.b" ? "Wolf" : undefined))).toBe(
    "See the hag, Wolf, Lore +1 or fight.",
  );
  expect(splitLinks("[[/check Lore]]{Think} @home [x]")).toEqual([
    { check: "Lore", label: "Think" },
    { label: " @home [x]" },
  ]);
});
