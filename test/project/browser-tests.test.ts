import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { ensureBrowser } from "../../tools/ensure-browser.ts";
import { ensureHeadlessShell } from "../../tools/ensure-headless-shell.ts";

vi.mock("@playwright/test", () => ({ chromium: { executablePath: () => `${process.env.PATH}/playwrights` } }));
vi.spyOn(console, "log").mockReturnValue();
afterEach(() => void vi.unstubAllEnvs());

/** A PATH and a Node that are only these shell scripts, so that nothing is really installed. */
function machineWith(scripts: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "machine-"));
  const { execPath } = process;
  process.execPath = join(folder, "node");
  onTestFinished(() => {
    process.execPath = execPath;
    rmSync(folder, { recursive: true });
  });
  symlinkSync("/usr/bin/env", join(folder, "env"));
  for (const [name, body] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`);
    chmodSync(join(folder, name), 0o755);
  }
  vi.stubEnv("PATH", folder);
  vi.stubEnv("CHROME_PATH", "");
  return folder;
}

test("a CHROME_PATH that does not exist fails the run, and says so", () => {
  const env = { ...process.env, CHROME_PATH: "no/such/chrome" };
  const run = spawnSync(process.execPath, ["--import", "tsx", "tools/browser-tests.ts"], { env, encoding: "utf8" });
  expect(run.status).toBe(1);
  expect(run.stderr).toContain('CHROME_PATH is "no/such/chrome", but there is no such file.');
});

test("CHROME_PATH comes before the PATH", () => {
  const folder = machineWith({ chromium: "", mine: "" });
  expect(ensureBrowser()).toBe(join(folder, "chromium"));
  vi.stubEnv("CHROME_PATH", join(folder, "mine"));
  expect(ensureBrowser()).toBe(join(folder, "mine"));
});

test("with no browser that starts, apt-get installs one", () => {
  const folder = machineWith({
    "chromium-browser": "exit 1",
    package: "",
    sudo: 'shift; exec "$@"',
    "apt-get": 'echo "$@" >> "$PATH/log"; if [ "$1" = install ]; then /bin/cp "$PATH/package" "$PATH/chromium"; fi',
  });
  expect(ensureBrowser()).toBe(join(folder, "chromium"));
  expect(readFileSync(join(folder, "log"), "utf8")).toMatch(/^update.*\ninstall .*--yes.* chromium$/m);
});

test("without apt-get, Playwright installs its own", () => {
  const folder = machineWith({
    package: "",
    node: '[ "$2" = install ] && /bin/cp "$PATH/package" "$PATH/playwrights"',
  });
  expect(ensureBrowser()).toBe(join(folder, "playwrights"));
});

test("when nothing can be installed, that is an error", () => {
  machineWith({ node: "exit 1" });
  expect(ensureBrowser).toThrow("No browser could be installed");
});

test("the headless shell is installed if apt-get has it, and is otherwise done without", () => {
  const folder = machineWith({ package: "", sudo: 'shift; exec "$@"', "apt-get": "exit 100" });
  expect(ensureHeadlessShell()).toBeUndefined();
  const install = 'for name; do :; done; if [ "$1" = install ]; then /bin/cp "$PATH/package" "$PATH/$name"; fi';
  writeFileSync(join(folder, "apt-get"), `#!/bin/sh\n${install}\n`);
  expect(ensureHeadlessShell()).toBe(join(folder, "chromium-headless-shell"));
});
