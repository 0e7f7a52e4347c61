import type { Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import { expect, queueDice, test } from "../../support/index.ts";
import { api, button, card, dialog, expectState, field, FIGHTER, MAGE, posting, SCOUT } from "../../support/play.ts";
import { state, submit } from "../../support/play.ts";
import { call, clearChat, item, openBoard, section } from "./board.ts";

declare const { game }: typeof globals;

test("a scene is played by post, one user at a time, across restarts", { tag: "@faults" }, async ({ table }) => {
  test.slow();
  async function visit<Result>(user: string, play: (page: Page) => Promise<Result>) {
    const page = await openBoard(await table.join(user));
    expect(await page.evaluate(() => game.users.filter(({ active }) => active).length)).toBe(1);
    const result = await play(page);
    await page.close();
    await table.restart();
    return result;
  }

  await visit("Gamemaster", async (gm) => {
    await call(gm, "Request a roll", {
      "What is about to go wrong?": "The portcullis drops.",
      "Suggested skill": "Melee",
      Modifier: "-1",
      [MAGE]: false,
      [SCOUT]: false,
    });
    await clearChat(gm);
  });

  const failed = await visit("Player 1", async (player) => {
    await expect(section(player, "waiting")).toContainText("The portcullis drops.");
    await queueDice(player, 6, 5);
    return posting(player, async () => {
      await button(section(player, "waiting"), `Roll for ${FIGHTER}`).click();
      await submit(player);
    });
  });

  await visit("Player 2", async (player) => {
    await expect(section(player, "waiting")).toContainText("Nothing is waiting for you.");
    await posting(player, () => button(section(player, "help"), "Help: +1, not enough alone").click());
    await expect(section(player, "help")).toHaveCount(0);
  });

  await visit("Player 1", async (player) => {
    await expect(section(player, "waiting")).toContainText(`${MAGE} gives +1`);
    await button(section(player, "waiting"), /^Twist!/).click();
    await submit(player, { "What interrupted you?": "The chain snags your cloak." });
    await expectState(player, FIGHTER, { experience: 1 });
    await expect(button(item(section(player, "twist"), "The chain snags"), "Mark it solved")).toBeVisible();
    await expect(button(player, "Retry")).toHaveCount(0);
  });

  await visit("Player 3", async (player) => {
    await posting(player, () => button(section(player, "twist"), "Mark it solved").click());
    await expect(section(player, "twist")).toContainText("The twist is solved.");
    await expect(button(player, "Retry")).toHaveCount(0);
  });

  const rest = await visit("Player 1", async (player) => {
    await queueDice(player, 3, 4);
    const retry = await posting(player, async () => {
      await button(section(player, "twist"), "Retry").click();
      await expect(field(dialog(player), "What are you trying to prevent?")).toBeVisible();
      await submit(player);
    });
    await expect(card(player, retry)).toHaveAttribute("data-outcome", "success");
    await expect(section(player, "twist")).toContainText("No twist is waiting to be solved.");
    const rest = await call(player, "Call a party rest", { Rest: "Long rest", [SCOUT]: false });
    await posting(player, () => button(section(player, "waiting"), `Join the rest as ${FIGHTER}`).click());
    return rest;
  });

  await visit("Player 2", (player) =>
    posting(player, () => button(section(player, "waiting"), `Join the rest as ${MAGE}`).click()),
  );

  const gm = await openBoard(await table.join("Gamemaster"));
  await expect(section(gm, "awaited")).toContainText("The table is waiting for nobody.");
  await expect(card(gm, rest).getByRole("listitem")).toContainText(["rested", "rested"]);
  expect(await api(gm, "action", failed)).toMatchObject({ outcome: "twist" });
  expect(await Promise.all([FIGHTER, MAGE, SCOUT].map((name) => state(gm, name)))).toMatchObject([
    { fatigue: 0, experience: 1 },
    { fatigue: 0 },
    { fatigue: 2 },
  ]);
});
