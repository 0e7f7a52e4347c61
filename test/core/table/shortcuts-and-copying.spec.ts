import type { Page } from "@playwright/test";
import type * as globals from "../../../practice/client/globals.ts";
import { expect, queueDice, test } from "../../support/index.ts";
import {
  api,
  button,
  callOn,
  card,
  chat,
  closeWindow,
  dialog,
  field,
  FIGHTER,
  fill,
  MAGE,
} from "../../support/play.ts";
import { notice, openSheet, posting, roll, SCOUT, skillRow, submit } from "../../support/play.ts";

declare const { game, getDocumentClass }: typeof globals;

async function say(page: Page, text: string) {
  await page.locator("#chat-message").click();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

const rangeOf = async (page: Page, id: string) => (await api<{ range: number[] }>(page, "action", id)).range;

test("a skill rolls from the hotbar, a journal link and the chat box", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  // Tall enough that the sheet leaves the hotbar clear.
  const player = await table.join("Player 1", { viewport: { width: 1440, height: 1200 } });
  await queueDice(player, 3, 4);
  expect(await rangeOf(player, await posting(player, () => say(player, "/CHECK first aid +1")))).toEqual([5, 7]);
  await say(player, "/check");
  await expect(notice(player, "Name a skill after /check")).toBeVisible();
  await say(player, "/check Juggling");
  await expect(notice(player, "has no skill “Juggling”")).toBeVisible();
  await expect(chat(player)).toHaveCount(1);

  const sheet = await openSheet(player, FIGHTER);
  await skillRow(sheet, "Melee").dragTo(player.locator('#hotbar [data-slot="2"]'));
  const slot = player.locator("#hotbar").getByRole("button", { name: "Melee" });
  await expect(slot).toBeVisible();
  await closeWindow(sheet);
  await callOn(player, [FIGHTER, "Melee"], "update", { name: "Brawling" });
  await slot.click();
  await dialog(player).getByText("Visibility and dice").click();
  const typed = await posting(player, () =>
    submit(player, { "First die, if rolled elsewhere": "4", "Second die": "5" }),
  );
  await expect(card(player, typed)).toContainText(/Brawling[^]*Dice rolled elsewhere/);

  await gm.evaluate(async () => {
    const pages = [{ name: "Gate", type: "text", text: { content: "<p>[[/check Endurance -1]]{Hold the gate}</p>" } }];
    await getDocumentClass("JournalEntry").create({ name: "Keep", pages, ownership: { default: 2 } });
  });
  for (const page of [player, gm]) {
    await page.waitForFunction(() => game.journal.size);
    await page.evaluate(async () => void (await game.journal.getName("Keep")!.sheet!.render({ force: true })));
    await button(page, "Hold the gate").click();
  }
  expect(await rangeOf(player, await posting(player, () => submit(player)))).toEqual([5, 7]);
  await expect(field(dialog(gm), "Suggested skill")).toHaveValue("Endurance");
  await expect(field(dialog(gm), "Modifier")).toHaveValue("-1");
  await closeWindow(dialog(gm));

  // Even with one player's character and one NPC in the world, neither is the GM's to roll.
  for (const name of [MAGE, SCOUT]) await callOn(gm, name, "delete");
  await api(gm, "takeReadyMade", "The Trapper");
  await say(gm, "/check Lore");
  await expect(field(dialog(gm), "Suggested skill")).toHaveValue("Lore");
});

test("a card, a summary and a character copy as text that cannot become markup", async ({ table }) => {
  const gm = await table.join("Gamemaster", { permissions: ["clipboard-read", "clipboard-write"] });
  const hostile = "[url=x]a[/url] **b** <i>c</i> @everyone";
  const id = await roll(gm, FIGHTER, "Melee", [6, 4], { text: hostile });
  const copied = async (format: string) => {
    await fill(gm, { Format: format });
    await submit(gm);
    return gm.evaluate(() => navigator.clipboard.readText());
  };
  for (const [format, safe] of [
    ["BBCode", "［url=x］a［/url］ **b**"],
    ["Markdown", String.raw`\[url=x\]a\[/url\] \*\*b\*\* \<i\>c\</i\> \@everyone`],
    ["Plain text", hostile],
  ] as const) {
    await button(card(gm, id), "Copy as text").click();
    const text = await copied(format);
    expect(text).toContain(safe);
    expect(text).toContain("Result: Failed");
  }

  const request = await api(gm, "request", "The [b]roof falls.", { skill: "Athletics" });
  await button(card(gm, request), "Copy as text").click();
  expect(await copied("BBCode")).toMatch(/^(?=[^]*The ［b］roof falls)(?=[^]*Athletics)(?=[^]*Sample scout)/);

  await gm.evaluate(async () => void (await game.combat!.startCombat()));
  await api(gm, "resolveRound", await gm.evaluate(() => game.combat!.id));
  await button(gm.locator('#chat [data-card="summary"]'), "Copy as text").click();
  expect(await copied("Markdown")).toMatch(/^\*\*Round 1 resolved\*\*\n\n- [^]*Flips the sled/);

  const story = '<p>Tall [img]x[/img]</p><section class="secret" id="secret-1"><p>A spy.</p></section>';
  await callOn(gm, MAGE, "update", { system: { story } });
  await button(await openSheet(gm, MAGE), "Copy as text").click();
  const character = await copied("BBCode");
  expect(character).toContain("Magic 4 (5–9)");
  expect(character).not.toContain("A spy");
  expect(character.match(/\[.*?\]/g)).toEqual(["[b]", "[/b]"]);

  const blind = await roll(gm, FIGHTER, "Lore", [3, 4], { mode: "blind" });
  await expect(api(await table.openTab(gm, "Player 1"), "text", blind)).rejects.toThrow("hidden from you");
});

test.describe("in Worldlines", () => {
  test.use({ world: { game: "worldlines" } });

  test("the chat command takes a TD, and a consequence can be suggested", { tag: "@v13" }, async ({ table }) => {
    const player = await table.join("Player 1");
    await queueDice(player, [1, 10], [3, 10]);
    const id = await posting(player, () => say(player, "/check weapons +1 TD 9(6) advantage"));
    expect(await api(player, "action", id)).toEqual({ outcome: "partial", total: 6 });
    await button(card(player, id), "Consequence…").click();
    await button(dialog(player), "Suggest one").click();
    await expect(field(dialog(player), "What does it cost, or complicate?")).toHaveValue(/\w+ \w+/);
  });
});
