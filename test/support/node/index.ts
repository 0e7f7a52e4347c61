import { test as base, expect, inject } from "vitest";
import type { Generation } from "../../../practice/common/protocol.ts";
import type { WorldOptions } from "../server.ts";
import type { Client } from "./client.ts";
import { NodeTable } from "./table.ts";

export { describe, expect } from "vitest";
export { queueDice } from "../dice.ts";
export * from "../macros.ts";
export * from "./assertions.ts";
export type { Client, NodeTable };

declare module "vitest" {
  interface ProvidedContext {
    generation: Generation;
  }
}

/** Each user joins only if the test names them. */
interface Fixtures {
  table: NodeTable;
  gm: Client;
  one: Client;
  two: Client;
  three: Client;
}

/** The `test` function for one kind of world. */
export function testIn(world: WorldOptions) {
  return base.extend<Fixtures>({
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    table: async ({}, use) => {
      const table = await NodeTable.open(inject("generation"), world);
      await use(table);
      await table.close();
      expect(table.errors, "console errors").toEqual([]);
    },
    gm: async ({ table }, use) => use(await table.join("Gamemaster")),
    one: async ({ table }, use) => use(await table.join("Player 1")),
    two: async ({ table }, use) => use(await table.join("Player 2")),
    three: async ({ table }, use) => use(await table.join("Player 3")),
  });
}

/** A test in the Success Range sample world. */
export const test = testIn({});
