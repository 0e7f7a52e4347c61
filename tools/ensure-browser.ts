import { chromium } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { findBrowser } from "../test/support/browser.ts";

export const PLAYWRIGHT = createRequire(import.meta.url).resolve("@playwright/test/cli");

export function succeeds([program = "", ...args]: string[], stdio: "ignore" | "inherit" = "inherit"): boolean {
  return spawnSync(program, args, { stdio }).status === 0;
}

/** The command that runs apt-get without asking for a password, where there is one. */
export function aptGet(): string[] | undefined {
  const sudo = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  const command = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  return succeeds([...command, "--version"], "ignore") ? command : undefined;
}

function fromDebian(): string | undefined {
  const apt = aptGet();
  if (!apt) return undefined;
  console.log("No Chromium or Chrome was found. Installing the chromium package…");
  // One unreachable source fails the update, and the package may still come from another.
  succeeds([...apt, "update", "-qq"]);
  succeeds([...apt, "install", "-qq", "--yes", "--no-install-recommends", "chromium"]);
  return working(findBrowser());
}

function fromPlaywright(): string | undefined {
  console.log("No Chromium or Chrome was found. Installing Playwright's…");
  succeeds([process.execPath, PLAYWRIGHT, "install", "--no-shell", "chromium"]);
  return working(chromium.executablePath());
}

/** Ubuntu's `chromium-browser` is only a script that asks for a snap. On Windows, `--version` opens a window. */
function working(path: string | undefined): string | undefined {
  if (!path || !existsSync(path)) return undefined;
  return process.platform === "win32" || succeeds([path, "--version"], "ignore") ? path : undefined;
}

/** The path of a Chromium or Chrome, which is installed first if the machine has none. */
export function ensureBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (statSync(chosen, { throwIfNoEntry: false })?.isFile()) return chosen;
    throw new Error(`CHROME_PATH is "${chosen}", but there is no such file. Correct it, or unset it.`);
  }
  const found = working(findBrowser()) ?? working(chromium.executablePath()) ?? fromDebian() ?? fromPlaywright();
  if (found) return found;
  throw new Error("No browser could be installed. Install Chromium or Chrome, and set CHROME_PATH to it.");
}
