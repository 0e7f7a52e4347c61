import { spawnSync } from "node:child_process";
import { ensureBrowser, PLAYWRIGHT } from "./ensure-browser.ts";
import { ensureHeadlessShell } from "./ensure-headless-shell.ts";

const shown = process.argv.some((flag) => /^--(headed|debug|ui)\b/.test(flag));

try {
  process.env.CHROME_PATH = (shown || process.env.CHROME_PATH ? undefined : ensureHeadlessShell()) ?? ensureBrowser();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

await import("./build.ts");
const args = [PLAYWRIGHT, "test", "--reporter=list,./tools/tally.ts", ...process.argv.slice(2)];
const run = spawnSync(process.execPath, args, { stdio: "inherit" });
if (run.error) throw run.error;
// A run that a signal ended has no status.
process.exitCode = run.status ?? 1;
