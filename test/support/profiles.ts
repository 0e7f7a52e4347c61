import type { Browser, BrowserContext, Page } from "@playwright/test";

/**
 * Browser profiles that pass from test to test, emptied of tabs, cookies and storage. One idle tab in each keeps its
 * process alive, with the compiled scripts and the fonts, and `--process-per-site` opens new tabs in that process.
 */
export class Profiles {
  readonly #idleTabs = new Map<BrowserContext, Page>();
  readonly #free: Page[] = [];

  constructor(private readonly browser: Browser) {}

  async borrow(url: string): Promise<BrowserContext> {
    const tab = this.#free.pop() ?? (await (await this.browser.newContext()).newPage());
    this.#idleTabs.set(tab.context(), tab);
    if (!tab.url().startsWith(`${url}/`)) await tab.goto(`${url}/api/status`);
    await Promise.all([tab.evaluate("localStorage.clear()"), tab.context().clearCookies()]);
    return tab.context();
  }

  /** Undefined for a profile that was not borrowed here, or that the test has closed. */
  takeBack(context: BrowserContext): Promise<unknown> | undefined {
    const tab = this.#idleTabs.get(context);
    this.#idleTabs.delete(context);
    if (!tab || tab.isClosed()) return undefined;
    const others = context.pages().filter((page) => page !== tab);
    return Promise.all(others.map((page) => page.close())).then(() => this.#free.push(tab));
  }
}
