import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

/** `CHROME_PATH`, else a Chromium or Chrome on the PATH. With neither, Playwright uses its own. */
export function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return (
    process.env.CHROME_PATH || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}
