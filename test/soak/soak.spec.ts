import { expect, test } from "../support/index.ts";
import { soak } from "./soak.ts";

test.use({ world: { empty: true } });

// The runs in Node have no process to kill and no disk to recover from.
test("random play survives a server that is killed", { tag: "@faults" }, async ({ table, generation }) => {
  test.slow();
  // Unlike other tests, this one may also kill the server while a template is being fetched.
  table.allowErrors(/Failed to load resource: net::ERR_/);
  const counts = await soak(table, { seed: generation, commands: 100, chapters: ["modelled"] });
  expect(counts).toMatchObject({ commands: 100, kills: 1, reloads: 1 });
});
