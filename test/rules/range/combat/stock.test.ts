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

test("any other line is a threat with no harm, brackets and all", () => {
  const lines = ["Bites.", "Howls (twice)", "Bites. (1 wound, and a scare)", "(1 wound)", "Calls (3 wolves)"];
  expect(readStock(lines.join("\n\n"))).toEqual(lines.map((text) => ({ text })));
});

test("every stock threat of the bundled foes has harm", () => {
  for (const { threats } of Object.values(foes))
    for (const { text, harm } of readStock(threats.join("\n"))) expect(harm, text).toBeDefined();
});
