import type { Locator } from "@playwright/test";
import { expect, test } from "../../support/index.ts";
import { card, FIGHTER, roll } from "../../support/play.ts";

/** Where the first of these characters is drawn in an element's text, from the left. */
function leftOf(element: Locator, character: string) {
  return element.evaluate(({ firstChild: text }, character) => {
    const [range, at] = [document.createRange(), text!.textContent!.indexOf(character)];
    range.setStart(text!, at);
    range.setEnd(text!, at + 1);
    return range.getBoundingClientRect().left;
  }, character);
}

test("right-to-left words keep their punctuation, and leave the number after them in place", async ({ table }) => {
  const page = await table.join("Player 1");
  const circumstances = [{ value: -1, label: "ظلام" }];
  const id = await roll(page, FIGHTER, "Melee", [6, 5], { text: "השער נופל!", circumstances });
  const aim = card(page, id).locator(".ff-aim");
  expect(await leftOf(aim, "!")).toBeLessThan(await leftOf(aim, "ל"));
  const chip = card(page, id).getByText("ظلام");
  expect(await leftOf(chip, "ظ")).toBeLessThan(await leftOf(chip, "−"));
  expect(await leftOf(chip, "−")).toBeLessThan(await leftOf(chip, "1"));
});
