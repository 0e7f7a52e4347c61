import { soak } from "./soak.ts";
import { expect, test } from "../support/index.ts";

test.use({ world: { empty: true } });

test("five clients on bad connections agree with the model", { tag: "@faults" }, async ({ table, generation }) => {
  test.slow();
  const counts = await soak(table, generation, 300);
  expect(counts).toMatchObject({ commands: 300, kills: 1, reloads: 1 });
  for (const met of ["repeats", "sleeps", "rivals", "help entries", "undo entries", "release entries"])
    expect(counts[met], met).toBeGreaterThan(0);
});
