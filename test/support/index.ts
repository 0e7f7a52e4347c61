import { test as base, expect } from "@playwright/test";
import type { Generation } from "../../practice/common/protocol.ts";
import { Profiles } from "./profiles.ts";
import { SampleWorlds } from "./sample-worlds.ts";
import { ServerProcess, type WorldOptions } from "./server.ts";
import { Table } from "./table.ts";

export { expect };
export { queueDice } from "./dice.ts";
export { ready, type Table } from "./table.ts";

export interface TableFixtureOptions {
  generation: Generation;
  world: WorldOptions;
}

export const test = base.extend<TableFixtureOptions & { table: Table }, { samples: SampleWorlds; profiles: Profiles }>({
  generation: [14, { option: true }],
  world: [{}, { option: true }],

  profiles: [({ browser }, use) => use(new Profiles(browser)), { scope: "worker" }],
  samples: [
    async ({ browser }, use) => {
      const samples = new SampleWorlds(browser);
      await use(samples);
      await samples.dispose();
    },
    { scope: "worker" },
  ],

  async table({ browser, generation, world, samples, profiles }, use) {
    const target = process.env.FOUNDRY_URL || new ServerProcess(generation, await samples.filled(generation, world));
    const table = new Table(browser, generation, target, typeof target === "string" ? undefined : profiles);
    try {
      if (typeof target !== "string") await target.start();
      await use(table);
      expect(table.errors, "console errors and uncaught exceptions").toEqual([]);
    } finally {
      await table.close();
      if (typeof target !== "string") await target.dispose();
    }
  },
});
