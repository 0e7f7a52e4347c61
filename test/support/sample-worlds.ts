import type { Browser } from "@playwright/test";
import type { Generation } from "../../practice/common/protocol.ts";
import { ServerProcess, type WorldOptions } from "./server.ts";
import { Table } from "./table.ts";

/** Each sample world, filled once by a player's first visit, for tests to copy. */
export class SampleWorlds {
  readonly #servers = new Map<string, ServerProcess>();

  constructor(private readonly browser: Browser) {}

  async filled(generation: Generation, world: WorldOptions): Promise<WorldOptions> {
    if (world.empty || world.from) return world;
    const key = `${generation} ${world.game ?? "range"}`;
    const server = this.#servers.get(key) ?? (await this.#fill(generation, world));
    this.#servers.set(key, server);
    return { ...world, from: server.directory };
  }

  async dispose(): Promise<void> {
    for (const server of this.#servers.values()) await server.dispose();
  }

  async #fill(generation: Generation, world: WorldOptions): Promise<ServerProcess> {
    const server = new ServerProcess(generation, world);
    const table = new Table(this.browser, generation, server);
    await server.start();
    await table.join("Player 1");
    await table.close();
    if (table.errors.length) throw new Error(`The sample world could not be filled.\n${table.errors.join("\n")}`);
    await server.stop();
    return server;
  }
}
