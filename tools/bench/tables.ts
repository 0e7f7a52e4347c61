import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { ServerProcess } from "../../test/support/server.ts";
import { Table } from "../../test/support/table.ts";
import { playEvening, repeatEvening } from "./evening.ts";

const worldFile = ({ directory }: ServerProcess): string => join(directory, "world.json");

/** The tables that a part measures. */
export class Tables {
  readonly #open: Table[] = [];
  #evening: string | undefined;

  constructor(
    private readonly browser: Browser,
    /** How many entries each character of the aged world has, at least. */
    readonly entries: number,
  ) {}

  get errors(): string[] {
    return this.#open.flatMap(({ errors }) => errors);
  }

  /** The sample world. */
  open(): Promise<Table> {
    return this.#start(new ServerProcess(14, {}));
  }

  /** A world of six characters, with this many entries each. */
  async openCampaign(entries: number): Promise<Table> {
    this.#evening ??= await this.#recordEvening();
    const server = new ServerProcess(14, {});
    writeFileSync(worldFile(server), repeatEvening(this.#evening, entries));
    return this.#start(server);
  }

  async close(): Promise<void> {
    for (const table of this.#open.splice(0)) {
      await table.close();
      await table.server.dispose();
    }
  }

  async #start(server: ServerProcess): Promise<Table> {
    const table = new Table(this.browser, 14, server);
    this.#open.push(table);
    await server.start();
    return table;
  }

  async #recordEvening(): Promise<string> {
    const table = await this.#start(new ServerProcess(14, { empty: true }));
    await playEvening(await table.join("Gamemaster", { direct: true }));
    await table.close();
    await table.server.stop();
    return readFileSync(worldFile(table.server), "utf8");
  }
}
