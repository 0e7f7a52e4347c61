import { chromium } from "@playwright/test";
import config from "../../playwright.config.ts";
import { ServerProcess, type WorldOptions } from "../support/server.ts";
import { Table } from "../support/table.ts";

/** A table for a script, as the browser tests have one. It is gone when `work` ends. */
export async function withTable<Result>(
  executablePath: string | undefined,
  world: WorldOptions,
  work: (table: Table) => Promise<Result>,
) {
  const browser = await chromium.launch({ ...config.use?.launchOptions, executablePath });
  const server = new ServerProcess(14, world);
  try {
    await server.start();
    return await work(new Table(browser, 14, server));
  } finally {
    await browser.close();
    await server.dispose();
  }
}
