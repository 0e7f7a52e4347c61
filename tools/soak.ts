import { parseArgs } from "node:util";
import { soak } from "../test/soak/soak.ts";
import { withTable } from "../test/soak/with-table.ts";
import { ensureBrowser } from "./ensure-browser.ts";

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, commands: { type: "string", default: "10000" } },
});
const [seed, commands] = [Number(values.seed), Number(values.commands)];
if (!Number.isInteger(seed) || !Number.isInteger(commands) || commands < 1) {
  console.error("Usage: npm run soak -- [--seed N] [--commands N], with whole numbers and at least one command.");
  process.exit(1);
}

await import("./build.ts");
const started = Date.now();
const elapsed = (): string => `${Math.round((Date.now() - started) / 1000)} s`;
const counts = await withTable(ensureBrowser(), { empty: true }, (table) =>
  soak(table, seed, commands, (done) => console.log(`Seed ${seed}: ${done.commands} of ${commands}, ${elapsed()}`)),
);
console.table(Object.fromEntries(Object.entries(counts).sort()));
console.log(`All five clients agree with the model, after ${elapsed()}.`);
