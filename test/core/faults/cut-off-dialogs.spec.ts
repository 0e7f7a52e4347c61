import type { Page } from "@playwright/test";
import { aftermath, startFight, tracker } from "../../games/range/combat/fight.ts";
import { expect, queueDice, ready, test } from "../../support/index.ts";
import { api, button, chat, dialog, expectState, FIGHTER, fill, items, kinds, MAGE } from "../../support/play.ts";
import { openSheet, SCOUT, submit } from "../../support/play.ts";
import type { Table } from "../../support/table.ts";
import { SOLDIER, WORLDLINES } from "../../games/worldlines/support.ts";

/** Submits the open dialog, loses the connection at a write, and submits it again once reconnected. */
async function submitTwice(table: Table, page: Page, nth: number, when: "before" | "after", values = {}) {
  table.allowErrors(/connection/i);
  await fill(page, values);
  table.link(page).cutAtWrite(nth, when);
  await dialog(page).locator('[type="submit"]').click();
  await expect(dialog(page).getByRole("alert")).toContainText("connection");
  table.link(page).restore();
  await ready(page);
  await submit(page);
}

for (const when of ["before", "after"] as const) {
  test.describe(`a dialog that is cut ${when} any write and pressed again`, { tag: "@faults" }, () => {
    test("rolls once, and shows the dice that were saved", async ({ table }) => {
      const page = await table.join("Player 1");
      const sheet = await openSheet(page, FIGHTER);
      for (const nth of [1, 2]) {
        const lost = nth === 1 && when === "before";
        await queueDice(page, ...(lost ? [3, 4] : []), 6, 5);
        await button(sheet, "Melee").click();
        await submitTwice(table, page, nth, when);
        expect(await kinds(page, FIGHTER)).toHaveLength(nth);
        await expect(chat(page)).toHaveText(Array(nth).fill(/11 · Failed/));
      }
    });

    test("gives to each character once", async ({ table }) => {
      const gm = await table.join("Gamemaster");
      const board = await openSheet(gm, "The party");
      for (const nth of [1, 2, 3, 4]) {
        await button(board, "Give or take").click();
        await submitTwice(table, gm, nth, when, { [SCOUT]: false, Corruption: "1" });
        await expectState(gm, FIGHTER, { corruption: 1 + nth });
        await expectState(gm, MAGE, { corruption: 5 + nth });
        await expect(chat(gm)).toHaveCount(2 * nth);
      }
    });

    test("ends a fight with one aftermath", async ({ table }) => {
      const gm = await startFight(table);
      await button(tracker(gm), "End the fight").click();
      await submitTwice(table, gm, when === "after" ? 1 : 2, when);
      await expect(aftermath(gm)).toHaveCount(1);
      expect(await gm.evaluate("game.combats.size")).toBe(0);
    });

    test.describe(() => {
      test.use(WORLDLINES);

      test("crafts one item", async ({ table }) => {
        const gm = await table.join("Gamemaster");
        await api(gm, "startDowntime");
        const sheet = await openSheet(gm, SOLDIER);
        for (const nth of [1, 2, 3]) {
          await button(sheet, "Downtime").click();
          await submitTwice(table, gm, nth, when, { Activity: "Crafting", Item: "Scope" });
          expect(await kinds(gm, SOLDIER)).toHaveLength(nth);
          expect((await items(gm, SOLDIER)).filter(({ name }) => name === "Scope")).toHaveLength(nth);
        }
      });
    });
  });
}
