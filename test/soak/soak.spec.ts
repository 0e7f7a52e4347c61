import { expect, test } from "../support/index.ts";
import { soak } from "./soak.ts";

test.use({ world: { empty: true } });

// The runs in Node have no process to kill and no disk to recover from.
test("random play survives a server that is killed", { tag: "@faults" }, async ({ table, generation }) => {
  test.slow();
  // The browser itself reports a file that it was fetching when the server was killed.
  table.allowErrors(/Failed to load resource: net::ERR_/);
  const counts = await soak(table, { seed: generation, commands: 100, chapters: ["modelled"] });
  expect(counts).toMatchObject({ commands: 100, kills: 1, reloads: 1 });
});
