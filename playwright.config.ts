import { defineConfig } from "@playwright/test";
import { findBrowser } from "./test/support/browser.ts";
import type { TableFixtureOptions } from "./test/support/index.ts";

const external = Boolean(process.env.FOUNDRY_URL);

export default defineConfig<TableFixtureOptions>({
  testDir: "test",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  // Someone else's server has one world for all tests, and cannot be killed.
  workers: external ? 1 : 2,
  grepInvert: external ? /@faults/ : undefined,
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: findBrowser(),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
