import type { Browser, BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { WebSocket } from "ws";
import type { Generation } from "../../practice/common/protocol.ts";
import { seedDice } from "./dice.ts";
import { ErrorLog } from "./errors.ts";
import { Link } from "./link.ts";
import type { Profiles } from "./profiles.ts";
import type { ServerProcess } from "./server.ts";

export interface JoinOptions extends BrowserContextOptions {
  /** Connect straight to the server, for timing. The page then has no `link`. */
  direct?: boolean;
  /** Use a profile that no other test gets, for one that changes it, as `page.clock` does. */
  fresh?: boolean;
}

/** Waits until the page has loaded the world and is connected. */
export async function ready(page: Page): Promise<void> {
  await page.waitForFunction("globalThis.game?.ready && game.socket.connected", undefined, { polling: 20 });
}

/** A server and the pages that have joined it. */
export class Table extends ErrorLog {
  readonly #contexts: BrowserContext[] = [];
  readonly #links = new Map<Page, Link>();
  #welcomed = false;

  constructor(
    private readonly browser: Browser,
    readonly generation: Generation,
    /** Our own server, or the address of someone else's. */
    private readonly target: ServerProcess | string,
    /** Where to borrow profiles from. Without it each is new. */
    private readonly profiles?: Profiles,
  ) {
    super();
  }

  get url(): string {
    return typeof this.target === "string" ? this.target.replace(/\/$/, "") : this.target.url;
  }

  get server(): ServerProcess {
    if (typeof this.target === "string") throw new Error("This needs the practice table: tag the test @faults.");
    return this.target;
  }

  /** Logs in, in a browser profile of its own. */
  async join(user: string, { direct, fresh, ...options }: JoinOptions = {}): Promise<Page> {
    const lender = fresh || Object.keys(options).length ? undefined : this.profiles;
    const context = await (lender ? lender.borrow(this.url) : this.browser.newContext(options));
    this.#contexts.push(context);
    return this.#logIn(await this.#open(context, direct), user);
  }

  /** Opens another tab in the profile of `page`: as whoever joined there last, or as `user`. */
  async openTab(page: Page, user?: string): Promise<Page> {
    const tab = await this.#open(page.context());
    if (user) return this.#logIn(tab, user);
    await tab.goto(`${this.url}/game`);
    await ready(tab);
    return tab;
  }

  async reload(page: Page): Promise<void> {
    await page.reload();
    await ready(page);
  }

  /** The page's connection: its log of writes, and its faults. */
  link(page: Page): Link {
    const link = this.#links.get(page);
    if (!link) throw new Error("This page is connected directly. With FOUNDRY_URL, tag the test @faults.");
    return link;
  }

  /** Kills the server with SIGKILL, starts it again, and waits for every page to catch up. */
  async restart(): Promise<void> {
    const pages = this.#contexts.flatMap((context) => context.pages()).filter((page) => page.url().endsWith("/game"));
    // The browser itself reports a font or a picture that it was fetching when the server was killed.
    this.allowErrors(/Failed to load resource: net::ERR_.*\.(woff2|svg)\)$/);
    await this.server.kill();
    await Promise.all(pages.map((page) => page.waitForFunction("!game.socket.connected", undefined, { polling: 20 })));
    await this.server.start();
    await Promise.all(pages.map(ready));
  }

  async close(): Promise<void> {
    await Promise.all(this.#contexts.map((context) => this.profiles?.takeBack(context) ?? context.close()));
  }

  async #open(context: BrowserContext, direct = false): Promise<Page> {
    const page = await context.newPage();
    page.on("pageerror", (error) => this.logError(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.logError(`${message.text()} (${message.location().url})`);
    });
    if (direct || typeof this.target === "string") return page;
    const link = new Link();
    this.#links.set(page, link);
    await page.routeWebSocket(/\/socket\?/, (route) => link.relay(route, () => new WebSocket(route.url())));
    return page;
  }

  async #logIn(page: Page, user: string): Promise<Page> {
    await (typeof this.target === "string" ? this.#fillJoinForm(page, user) : this.#postJoinForm(page, user));
    await ready(page).catch((cause: unknown) => {
      throw new Error(`${user} could not join.\n${this.errors.join("\n")}`, { cause });
    });
    await seedDice(page);
    // A GM's first visit to an empty world makes the party and then the welcome card, after the game is ready.
    if (user === "Gamemaster" && !this.#welcomed && typeof this.target !== "string" && this.target.world.empty) {
      await page.waitForFunction("game.messages.some(({ type }) => type === 'entry')", undefined, { polling: 20 });
      this.#welcomed = true;
    }
    // What a page writes while it starts, such as the sample characters, is not the test's doing.
    this.#links.get(page)?.writes.splice(0);
    return page;
  }

  async #fillJoinForm(page: Page, user: string): Promise<void> {
    await page.goto(`${this.url}/join`);
    const field = page.locator('select[name="userid"], input[name="username"]').first();
    if ((await field.getAttribute("name")) === "username") await field.fill(user);
    else {
      // A label may say more than the name, such as that the user is online.
      const option = field.locator("option", { hasText: user }).first();
      await field.selectOption(await option.getAttribute("value"));
    }
    await page.locator('button[name="join"]').click();
  }

  /** Sends what the practice table's form would, without loading its page. */
  async #postJoinForm(page: Page, user: string): Promise<void> {
    const { users } = (await (await page.request.get(`${this.url}/api/status`)).json()) as {
      users: Record<string, string>[];
    };
    const userid = users.find(({ name }) => name === user)?.id;
    if (!userid) throw new Error(`This world has no user called ${user}.`);
    const reply = await page.request.post(`${this.url}/join`, { form: { userid }, maxRedirects: 0 });
    await page.goto(`${this.url}${reply.headers().location}`, { waitUntil: "commit" });
  }
}
