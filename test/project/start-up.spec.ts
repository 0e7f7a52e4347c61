import { playALittle, START_UP_BUDGET, startUpBytes } from "../../tools/bench/start-up.ts";
import { expect, test } from "../support/index.ts";

for (const game of ["range", "worldlines"] as const) {
  test.describe(game, () => {
    test.use({ world: { game } });

    test("start-up stays within its budget, with an encounter ready and cards in chat @faults", async ({ table }) => {
      const page = await table.join("Player 1");
      const empty = await startUpBytes(table, page, 0);
      const withCards = await startUpBytes(table, page, await playALittle(page, game));
      expect(empty).toBeGreaterThan(10_000);
      expect(withCards).toBeGreaterThan(empty);
      expect(withCards).toBeLessThanOrEqual(START_UP_BUDGET);
    });
  });
}
