import { expect, test } from "@playwright/test";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { startTable } from "../../../practice/server/table.ts";
import { queueDice } from "../../support/dice.ts";
import { api, button, card, grant, openSheet, PARTY, posting, showTab } from "../../support/play.ts";
import { Table } from "../../support/table.ts";
import { buildWithCoins } from "./system.ts";

test("a third game gets a sheet, a roll, a card, undo and a board row from core @faults", async ({ browser }) => {
  const system = await buildWithCoins();
  const server = await startTable({ system, port: 0, world: join(system, "world") });
  const table = new Table(browser, 14, server.url);
  try {
    const gm = await table.join("Gamemaster");
    await api(gm, "setGame", "coins");
    await gm.evaluate(`Actor.create({ name: "Lucky", type: "gambler" }).then(Boolean)`);
    await grant(gm, "Lucky", "Player 1", 3);
    const board = await openSheet(gm, PARTY);
    await expect(board.locator(".ff-member")).toHaveText(/^\s*Lucky\s*Coins: 0\s*$/);

    const player = await table.join("Player 1");
    const sheet = await openSheet(player, "Lucky");
    await queueDice(player, [2, 2]);
    const id = await posting(player, () => button(sheet, "Toss a coin").click());
    await expect(sheet.getByRole("status")).toHaveText("Coins: 1");
    await expect(card(gm, id)).toContainText("Heads");
    await expect(board.locator(".ff-member")).toContainText("Coins: 1");
    expect(await api(gm, "state", "Lucky")).toEqual({ coins: 1 });

    await button(card(player, id), "Undo the roll").click();
    await expect(board.locator(".ff-member")).toContainText("Coins: 0");
    await showTab(sheet, "History");
    await expect(sheet.locator(".ff-history s")).toHaveText("Heads");
    expect(table.errors).toEqual([]);
  } finally {
    await table.close();
    await server.close();
    rmSync(system, { recursive: true });
  }
});
