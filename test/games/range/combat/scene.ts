import { expect, type Page } from "@playwright/test";
import { NEAR, HIT, openResolve, startFight, TROLL, WOLF } from "./fight.ts";
import { dialog, FIGHTER, roll, SCOUT } from "../../../support/play.ts";
import type { Table } from "../../../support/table.ts";

/** The picture in docs/combat.md. */
export const combat = {
  async play(table: Table): Promise<Page> {
    const page = await startFight(table, { viewport: { width: 1440, height: 900 } });
    await roll(page, SCOUT, "Ranged", HIT, { target: WOLF });
    await roll(page, FIGHTER, "Melee", NEAR, { target: TROLL });
    await expect(page.locator("#chat-notifications .chat-message")).toHaveCount(0, { timeout: 20_000 });
    await openResolve(page);
    await expect(dialog(page)).toContainText("Flips the sled");
    return page;
  },
};
