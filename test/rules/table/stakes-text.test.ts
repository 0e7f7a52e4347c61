import { expect, test } from "vitest";
import { readCheckText } from "../../../src/rules/table/check-text.ts";
import { withLabels } from "../../../src/rules/table/link-text.ts";

test("the last part after a bar is the stakes, and what comes between is the failure", () => {
  expect(readCheckText("Lore -1 | Lost for 2 days")).toMatchObject({
    skill: "Lore",
    modifier: -1,
    failure: undefined,
    stakes: "Lost for 2 days",
  });
  expect(readCheckText("Stealth td 8|A patrol.|Heat +1")).toMatchObject({
    td: 8,
    modifier: 0,
    failure: "A patrol.",
    stakes: "Heat +1",
  });
});

test("a link with no label does not give its stakes away", () => {
  expect(withLabels(`Try [[/check Lore -1 | ${"Doom. ".repeat(100)}]].`)).toBe("Try Lore -1.");
});
