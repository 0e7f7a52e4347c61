import { findHeadlessShell } from "../test/support/browser.ts";
import { aptGet, succeeds } from "./ensure-browser.ts";

/** The path of Chromium's headless shell, which is installed first where Debian's package can be. */
export function ensureHeadlessShell(): string | undefined {
  const apt = findHeadlessShell() ? undefined : aptGet();
  if (apt) {
    console.log("Installing the chromium-headless-shell package, if this system has it…");
    succeeds([...apt, "update"], "ignore");
    // Without a font, Japanese is drawn as narrow boxes, which would fit where the words do not.
    const packages = ["fonts-ipafont-gothic", "chromium-headless-shell"];
    succeeds([...apt, "install", "--yes", "--no-install-recommends", ...packages], "ignore");
  }
  return findHeadlessShell();
}
