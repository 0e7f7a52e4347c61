import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { api } from "../../test/support/play.ts";
import type { Table } from "../../test/support/table.ts";

export const START_UP_BUDGET = 40_000;

/** Reloads the page, and adds up the system's scripts and styles that it fetches, each gzipped. */
export async function startUpBytes(table: Table, page: Page, cards: number): Promise<number> {
  await table.reload(page);
  await expect(page.locator("#chat .ff-card")).toHaveCount(cards);
  await page.waitForLoadState("networkidle");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  let bytes = 0;
  for (const url of new Set(fetched)) {
    if (!/\/systems\/fail-forward\/.*\.(js|css)$/.test(new URL(url).pathname)) continue;
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  return bytes;
}

/** Leaves three of the game's cards in the log, as on any evening's return. */
export async function playALittle(page: Page, game: "range" | "worldlines"): Promise<number> {
  if (game === "range") {
    await api(page, "choose", await api(page, "roll", "Sample fighter", "Melee", { dice: [6, 5] }), "push");
    await api(page, "roll", "Sample fighter", "Melee", { dice: [6, 5] });
  } else {
    await api(page, "consequence", await api(page, "check", "Sample soldier", "Stealth", { dice: [1] }), "Seen");
    await api(page, "check", "Sample soldier", "Stealth");
  }
  return 3;
}
