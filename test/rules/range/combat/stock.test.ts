import { expect, test } from "vitest";
import foes from "../../../../src/packs/foes.json";
import { readStock } from "../../../../src/rules/range/combat/stock.ts";

test.for([
  ["Bites. (1 wound)", { wounds: 1, fatigue: 0 }],
  ["Bites.(+2 Fatigue)", { wounds: 0, fatigue: 2 }],
  [" Bites. (2 body and soul wounds ,٣ fatigue) \r", { wounds: 2, fatigue: 3, group: "body and soul" }],
] as const)("a stock threat carries its harm: %s", ([line, harm]) => {
  expect(readStock(line)).toEqual([{ text: "Bites.", harm }]);
});

test("its harm may be in another language, with that language's brackets and commas", () => {
  expect(readStock("噛む。（１身体負傷、2疲労）", "疲労", "負傷")).toEqual([
    { text: "噛む。", harm: { wounds: 1, fatigue: 2, group: "身体" } },
  ]);
});

test("any other line is a threat with no harm, brackets and all", () => {
  const lines = ["Bites.", "Howls (twice)", "Bites. (1 wound, and a scare)", "(1 wound)", "Calls (3 wolves)"];
  expect(readStock(lines.join("\n\n"))).toEqual(lines.map((text) => ({ text })));
});

test("every stock threat of the bundled foes has harm", () => {
  for (const { threats } of Object.values(foes))
    for (const { text, harm } of readStock(threats.join("\n"))) expect(harm, text).toBeDefined();
});

test.for([
  ["Mord. (2 blessures physical, 1 épuisement)", { wounds: 2, fatigue: 1, group: "physical" }],
  ["Mord. (1 Blessure)", { wounds: 1, fatigue: 0 }],
  ["Mord. (1 mental wound, 2 fatigue)", { wounds: 1, fatigue: 2, group: "mental" }],
] as const)("harm may be in another language, or stay in English: %s", ([line, harm]) => {
  expect(readStock(line, "épuisement", "blessure|blessures")).toEqual([{ text: "Mord.", harm }]);
});

test("in English, words after the wound leave the line as it is", () => {
  const text = "Bites. (2 wounds if alone)";
  expect(readStock(text, "fatigue", "wound|wounds")).toEqual([{ text }]);
});
