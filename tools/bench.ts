import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { board, episode, foes, onlooker, round } from "./bench/ageing.ts";
import type { Row } from "./bench/compare.ts";
import { forecast } from "./bench/forecast.ts";
import { clicks, longLog, replays, size } from "./bench/measures.ts";
import { Tables } from "./bench/tables.ts";
import { ensureBrowser } from "./ensure-browser.ts";

/** Each has worlds of its own. Name some to run only those. */
const PARTS: Record<string, (tables: Tables) => AsyncGenerator<Row>> = {
  size,
  clicks,
  replay: replays,
  log: longLog,
  onlooker,
  board,
  round,
  foes,
  episode,
  forecast,
};

const { values, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { entries: { type: "string", default: "20000" } },
});
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
const entries = Number(values.entries);
if (!Number.isInteger(entries) || entries < 1 || entries > 40_000)
  throw new Error("--entries is a whole number from 1 to 40000.");

await import("./build.ts");
const browser = await chromium.launch({
  executablePath: ensureBrowser(),
  args: ["--disable-background-networking", "--disable-component-update"],
});
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0]?.model}`);
const tables = new Tables(browser, entries);
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (wanted.length && !wanted.includes(name)) continue;
    for await (const { what, value, budget, unit, detail } of measure(tables)) {
      const holds = value <= budget;
      if (!holds) process.exitCode = 1;
      const figure = `${unit === "×" ? value.toFixed(2) : value}${unit}`;
      console.log(
        `${holds ? "ok  " : "OVER"} ${what}: ${figure} (budget ${budget}${unit}${detail ? `; ${detail}` : ""})`,
      );
    }
    if (tables.errors.length) throw new Error(tables.errors.join("\n"));
    await tables.close();
  }
} finally {
  await tables.close();
  await browser.close();
}
