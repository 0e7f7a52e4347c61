import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { ServerProcess, type WorldOptions } from "../test/support/server.ts";
import { Table } from "../test/support/table.ts";
import { clicks, longLog, replays, size, type Row } from "./bench/measures.ts";
import { ensureBrowser } from "./ensure-browser.ts";

/** Each runs in a new world. Name some to run only those. */
const PARTS: Record<string, [WorldOptions, (table: Table) => AsyncGenerator<Row>]> = {
  size: [{}, size],
  clicks: [{}, clicks],
  replay: [{}, replays],
  log: [{}, longLog],
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}.`);

const browser = await chromium.launch({
  executablePath: ensureBrowser(),
  args: ["--disable-background-networking", "--disable-component-update"],
});
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0]?.model}`);
try {
  for (const [name, [world, measure]] of Object.entries(PARTS)) {
    if (wanted.length && !wanted.includes(name)) continue;
    const server = new ServerProcess(14, world);
    const table = new Table(browser, 14, server);
    try {
      await server.start();
      for await (const { what, value, budget, unit, detail } of measure(table)) {
        const holds = value <= budget;
        if (!holds) process.exitCode = 1;
        const figure = `${unit === "×" ? value.toFixed(2) : value}${unit}`;
        console.log(
          `${holds ? "ok  " : "OVER"} ${what}: ${figure} (budget ${budget}${unit}${detail ? `; ${detail}` : ""})`,
        );
      }
      if (table.errors.length) throw new Error(table.errors.join("\n"));
    } finally {
      await table.close();
      await server.dispose();
    }
  }
} finally {
  await browser.close();
}
