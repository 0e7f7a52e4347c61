import type { Page } from "@playwright/test";
import { expect, test } from "../../support/index.ts";
import type { JoinOptions, Table } from "../../support/table.ts";
import { Guide, type Inspect } from "./guide.ts";
import { tourRange } from "./range-tour.ts";
import { tourWorldlines } from "./worldlines-tour.ts";

const TOURS = { range: tourRange, worldlines: tourWorldlines };

export interface Tour {
  /** What is wrong with a screen. */
  faults(...stop: Parameters<Inspect>): Promise<string[]>;
  join?(table: Table): JoinOptions;
  prepare?(page: Page): Promise<unknown>;
  say?(text: string): string;
}

/** Declares a test for each game, which shows every screen to `faults` and expects it to find none. */
export function onEveryScreen(title: string, { faults, join, prepare, say = (text) => text }: Tour) {
  for (const game of ["range", "worldlines"] as const) {
    test.describe(game, () => {
      test.use({ world: { game, empty: true } });

      // The tour needs an empty world, which only the practice table can give.
      test(title, { tag: "@faults" }, async ({ table }) => {
        test.setTimeout(300_000);
        const firstSeen = new Map<string, string>();
        const guide = async (user: string) => {
          const page = await table.join(user, { direct: true, ...join?.(table) });
          await prepare?.(page);
          return new Guide(page, user, async (screen, name) => {
            const found = await faults(screen, name);
            for (const fault of found) if (!firstSeen.has(fault)) firstSeen.set(fault, name);
          });
        };
        try {
          await TOURS[game]({ gm: await guide("Gamemaster"), player: await guide("Player 1"), say });
        } finally {
          expect.soft([...firstSeen].map(([fault, name]) => `${name}: ${fault}`)).toEqual([]);
        }
      });
    });
  }
}

export async function setThemes(page: Page, applications: string, surround = applications) {
  const colorScheme = JSON.stringify({ applications, interface: surround });
  await page.evaluate(`game.settings.set("core", "uiConfig", { colorScheme: ${colorScheme} })`);
}
