import { spawnSync } from "node:child_process";
import { findHeadlessShell } from "../test/support/browser.ts";

/** Runs apt-get, where that needs no password. */
function aptGet(...args: string[]): boolean {
  const sudo = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  const [program = "", ...rest] = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", ...args];
  return spawnSync(program, rest, { stdio: "ignore" }).status === 0;
}

/** The path of Chromium's headless shell, which is installed first where Debian's package can be. */
export function ensureHeadlessShell(): string | undefined {
  if (!findHeadlessShell() && aptGet("--version")) {
    console.log("Installing the chromium-headless-shell package, if this system has it…");
    aptGet("update");
    aptGet("install", "--yes", "--no-install-recommends", "chromium-headless-shell");
  }
  return findHeadlessShell();
}
