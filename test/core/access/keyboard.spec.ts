import type { Locator, Page } from "@playwright/test";
import { expectRound, row, summaries, tracker } from "../../games/range/combat/fight.ts";
import { expect, queueDice, test } from "../../support/index.ts";
import { api, button, card, dialog, expectState, field, FIGHTER, MAGE, posting, roll } from "../../support/play.ts";

const announced = (page: Page) => page.locator('.ff-announcer[aria-live="polite"]');

/** Presses Tab, or Shift-Tab if the control comes earlier, until it has the focus and shows it. */
async function tabTo(control: Locator) {
  await expect(control).toBeVisible();
  const target = (await control.elementHandle())!;
  const nextKey = () =>
    target.evaluate((element) => {
      if (element === document.activeElement) return undefined;
      const earlier = document.activeElement!.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
      return earlier ? "Shift+Tab" : "Tab";
    });
  for (let presses = 0, key; presses < 100 && (key = await nextKey()); presses++)
    await control.page().keyboard.press(key);
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS("outline-style", "solid");
}

async function use(control: Locator) {
  await tabTo(control);
  await control.page().keyboard.press("Enter");
}

/** Types into the field that the opening dialog has focused, and submits it. */
async function answer(page: Page, text = "") {
  await expect(dialog(page).locator(":focus")).toHaveCount(1);
  await page.keyboard.type(text);
  await use(dialog(page).locator('[type="submit"]'));
  await expect(dialog(page)).toHaveCount(0);
}

test("a whole scene is played by keyboard, and its outcomes are read out", async ({ table }) => {
  test.slow();
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const board = player.locator(".application", { has: player.locator(".ff-board") });
  const sheet = player.locator(".application", { has: player.locator(".ff-skills") });
  const onBoard = (id: string) => board.locator(`fail-forward-card[data-entry="${id}"]`);

  await test.step("help from the board", async () => {
    const spell = await roll(gm, MAGE, "Magic");
    await expect(announced(player)).toHaveText(/Sample mage: Magic .* needed 5–9 · Failed/);
    await player.keyboard.press("b");
    await use(button(onBoard(spell), /^Help/));
    await expect(card(gm, spell)).toHaveAttribute("data-outcome", "helped");
    await expect(announced(gm)).toContainText("Helps Sample mage");
    await expect(board.and(player.locator(":focus-within")), "the focus outlives its button").toHaveCount(1);
  });

  await test.step("roll, twist and solve", async () => {
    await use(button(board, FIGHTER));
    await use(button(sheet, "Melee"));
    await queueDice(player, 6, 5);
    const swing = await posting(player, () => answer(player, "The gate falling"));
    await expect(announced(gm)).toContainText("Failed");
    await use(button(onBoard(swing), /^Twist!/));
    await answer(player, "The chain snaps");
    await expect(announced(gm)).toContainText("Twist!");
    await use(button(board, /Mark it solved/));
    await expect(announced(gm)).toContainText("The twist on Melee is solved");
  });

  await test.step("rest", async () => {
    await use(button(sheet, "Rest"));
    await answer(player);
    await expectState(gm, FIGHTER, { fatigue: 3 });
  });

  await test.step("act in a round, and resolve it", async () => {
    await use(gm.getByRole("tab", { name: "Combat", exact: true }));
    await use(button(tracker(gm), "Start the fight"));
    await expectRound(gm, 1);
    await use(button(board, "Act…"));
    await expect(field(dialog(player), "Skill")).toBeFocused();
    await tabTo(field(dialog(player), "Foe to attack"));
    await queueDice(player, 3, 4);
    await answer(player, "Wolf");
    await use(row(gm, MAGE).locator("summary"));
    await use(button(row(gm, MAGE), "Pass"));
    await expect(tracker(gm).getByRole("status")).toHaveText("2 of 3 have acted");
    await expect(tracker(gm).locator(":focus"), "the focus outlives its button").toHaveCount(1);
    await use(button(tracker(gm), "Resolve round…"));
    await answer(gm);
    await expect(summaries(player)).toContainText("Wolf is out");
    await expect(announced(player)).toContainText("Round 1");
  });
});

test("a hidden roll is read out only to those who may see it, until it is revealed", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await roll(gm, MAGE, "Lore", [3, 4]);
  await expect(announced(player)).toContainText("Lore 3 + 4");

  await roll(gm, MAGE, "Magic", [6, 5], { mode: "gm" });
  await expect(announced(gm)).toContainText("Magic 6 + 5");
  await player.waitForFunction("game.messages.contents.at(-1).whisper.length");
  await expect(announced(player)).toContainText("Lore 3 + 4");

  const blind = await roll(player, FIGHTER, "Melee", [4, 5], { mode: "blind", modifier: 1 });
  await expect(announced(gm)).toContainText("Melee 4 + 5");
  await expect(announced(player)).toContainText("Lore 3 + 4");
  await api(gm, "reveal", blind);
  await expect(announced(player)).toContainText(/Melee 4 \+ 5.*Success/);
});
