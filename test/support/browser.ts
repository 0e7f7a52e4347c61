import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `CHROME_PATH`, else a Chromium or Chrome on the PATH. With neither, Playwright uses its own. */
export function findBrowser(): string | undefined {
  return process.env.CHROME_PATH || onPath(NAMES);
}

/** Chromium without its own interface, which the full browser builds for every profile even when headless. */
export function findHeadlessShell(): string | undefined {
  return onPath(["chromium-headless-shell", "chrome-headless-shell"]);
}
