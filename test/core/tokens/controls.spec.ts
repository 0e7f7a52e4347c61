import { expect, test } from "../../support/index.ts";
import { card, FIGHTER, kinds, openSheet, roll } from "../../support/play.ts";

test(
  "the chat menu reveals a hidden roll, and offers Make Private only on plain messages",
  { tag: "@v13" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const entry = (name: string) => gm.getByRole("menuitem", { name });
    const id = await roll(gm, FIGHTER, "Melee", [6, 4], { mode: "blind" });
    await card(gm, id).first().click({ button: "right" });
    await entry("Reveal to Everyone").click();
    await expect.poll(() => kinds(gm, FIGHTER)).toEqual(["roll", "reveal"]);

    await card(gm, await roll(gm)).click({ button: "right" });
    await expect(gm.getByRole("menuitem")).toHaveCount(1);
    await gm.keyboard.press("Escape");
    await gm.evaluate(`ChatMessage.create({ content: "Plain words" }).then(Boolean)`);
    await gm.locator("#chat").getByText("Plain words").click({ button: "right" });
    await expect(entry("Make Private")).toBeVisible();
  },
);

test("every text on a sheet and a card grows with Foundry's font size", async ({ table }) => {
  const page = await table.join("Player 1");
  await expect(card(page, await roll(page))).toBeVisible();
  await openSheet(page, FIGHTER);
  const sizesAt = (size: number) =>
    page.evaluate((size) => {
      document.documentElement.style.fontSize = `${size}px`;
      const ours = document.querySelectorAll(".ff-window .window-content *, fail-forward-card *");
      return Array.from(ours, (each) => Math.round((100 * parseFloat(getComputedStyle(each).fontSize)) / size));
    }, size);
  const usual = await sizesAt(16);
  expect(usual.length).toBeGreaterThan(100);
  expect(await sizesAt(32)).toEqual(usual);
});
