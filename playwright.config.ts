import { defineConfig } from "@playwright/test";
import { findBrowser, findHeadlessShell } from "./test/support/browser.ts";
import type { TableFixtureOptions } from "./test/support/index.ts";

const external = Boolean(process.env.FOUNDRY_URL);
const allOnV13 = external || Boolean(process.env.ALL_ON_V13);

/** These spare the processor at the practice table. Foundry's canvas needs a GPU. */
const LEAN = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  // See test/support/profiles.ts.
  "--process-per-site",
  // A page lives for seconds, so only its hottest code repays optimising.
  "--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=100000",
];

export default defineConfig<TableFixtureOptions>({
  testDir: "test",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  // Tracing is slow, so a test that fails is run again with it. Passing that time does not save the run.
  retries: external ? 0 : 1,
  failOnFlakyTests: true,
  // Someone else's server has one world for all tests, and cannot be killed.
  workers: external ? 1 : 3,
  grepInvert: external ? /@faults/ : undefined,
  use: {
    viewport: { width: 1440, height: 900 },
    trace: external ? "retain-on-failure" : "on-first-retry",
    launchOptions: {
      executablePath: process.env.CHROME_PATH || findHeadlessShell() || findBrowser(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        ...(external ? [] : LEAN),
      ],
    },
  },
  projects: [
    { name: "v13", grep: allOnV13 ? undefined : /@v13/, use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
