import { spawnSync } from "node:child_process";
import { ensureBrowser, PLAYWRIGHT } from "./ensure-browser.ts";

try {
  process.env.CHROME_PATH = ensureBrowser();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

await import("./build.ts");
const run = spawnSync(process.execPath, [PLAYWRIGHT, "test", ...process.argv.slice(2)], { stdio: "inherit" });
if (run.error) throw run.error;
// A run that a signal ended has no status.
process.exitCode = run.status ?? 1;
