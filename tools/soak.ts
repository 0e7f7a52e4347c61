import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";

const CHAPTERS = ["modelled", "range", "worldlines", "trades"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    commands: { type: "string", default: "10000" },
    generation: { type: "string", default: "14" },
  },
});
const [seed, commands] = [Number(values.seed), Number(values.commands)];
const known = ["13", "14"].includes(values.generation) && positionals.every((name) => CHAPTERS.includes(name));
if (!Number.isInteger(seed) || !Number.isInteger(commands) || commands < 1 || !known) {
  console.error(`Usage: npm run soak -- [--seed N] [--commands N] [--generation 13|14] [${CHAPTERS.join("] [")}]`);
  console.error("The numbers are whole, and there is at least one command.");
  process.exit(1);
}

// The table in Node is built by Vitest, so the run is a test.
process.env.SOAK = JSON.stringify({ seed, commands, chapters: positionals.length ? positionals : CHAPTERS });
const options = { run: true, project: `v${values.generation}`, disableConsoleIntercept: true };
await (await startVitest("test", ["test/core/soak.test.ts"], options)).close();
