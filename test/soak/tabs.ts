import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import type { ErrorLog } from "../support/errors.ts";
import type { Link } from "../support/link.ts";
import type { Scriptable } from "../support/scriptable.ts";
import type { Random } from "./random.ts";

export const PLAYERS = ["Player 1", "Player 2", "Player 3"];

/** A table in Node, or one in a browser. */
export interface SoakTable extends Pick<ErrorLog, "errors" | "allowErrors"> {
  join(user: string): Promise<Scriptable>;
  link(page: Scriptable): Link;
  reload(page: Scriptable): Promise<void>;
  restart(): Promise<void>;
}

export interface Tab {
  name: string;
  page: Scriptable;
  /** The place of their character in the cast. A GM has none, and owns them all. */
  seat?: number;
  /** It has missed broadcasts since it last connected. */
  behind?: boolean;
}

export type Counts = Record<string, number>;

/** Repeats a check until it passes. After 30 seconds its failure stands. */
export async function until(check: () => Promise<void>) {
  for (const deadline = Date.now() + 30_000; ; await delay(5)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const waitFor = ({ page, name }: Tab, condition: string) =>
  until(async () => assert.ok(await page.evaluate(`Boolean(${condition})`), `${name}: ${condition}`));

/** The clients of a run, and their bad connections. */
export class Tabs {
  readonly counts: Counts = { commands: 0 };

  private constructor(
    readonly table: SoakTable,
    readonly all: Tab[],
    readonly random: Random,
  ) {}

  /** The GM and three players, and a second tab for the GM and the first player. */
  static async open(table: SoakTable, random: Random) {
    const all: Tab[] = [{ name: "Gamemaster", page: await table.join("Gamemaster") }];
    for (const [seat, name] of PLAYERS.entries()) all.push({ name, seat, page: await table.join(name) });
    all.push({ name: "Player 1's second tab", seat: 0, page: await table.join("Player 1") });
    all.push({ name: "The GM's second tab", page: await table.join("Gamemaster") });
    return new Tabs(table, all, random);
  }

  get gm() {
    return this.all[0]!.page;
  }

  count(what: string, by = 1) {
    this.counts[what] = (this.counts[what] ?? 0) + by;
  }

  /** Waits until the condition holds on every client. */
  async heard(condition: string) {
    await Promise.all(this.all.map((tab) => waitFor(tab, condition)));
  }

  /** Now and then slows a connection, puts it to sleep, or sets it to be cut at a write of one of the `busy` tabs. */
  disturb(busy: Tab[]) {
    const { chance, pick, between } = this.random;
    const tab = pick(this.all);
    const link = this.table.link(tab.page);
    if (chance(0.2)) link.latency = chance(0.25) ? between(10, 150) : 0;
    if (link.dropBroadcasts) link.dropBroadcasts = chance(0.4);
    else if (chance(0.08)) this.sleep(tab);
    if (chance(0.03) && busy.length) this.cut(pick(busy), between(1, 3));
  }

  sleep(tab: Tab) {
    this.table.link(tab.page).dropBroadcasts = tab.behind = true;
    this.count("sleeps");
  }

  cut({ page }: Tab, write: number) {
    const when = this.random.pick(["before", "after"] as const);
    void this.table
      .link(page)
      .cutAtWrite(write, when)
      .then(() => this.count("cuts"));
  }

  async reconnect(tab: Tab) {
    const link = this.table.link(tab.page);
    await waitFor(tab, "game.socket.connected");
    link.disconnect();
    await waitFor(tab, "!game.socket.connected");
    link.restore();
    await waitFor(tab, "game.socket.connected");
    tab.behind = false;
  }

  /** Ends every fault, and waits until all hold the same entries. */
  async settle() {
    for (const { page } of this.all) this.table.link(page).restore();
    await Promise.all(this.all.map((tab) => tab.behind && this.reconnect(tab)));
    await this.heard("game.socket.connected");
    const keys = `[...game.actors, ...game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor))]
      .flatMap((actor) => Object.keys(actor.system.ledger).map((key) => actor.uuid + "#" + key)).sort()`;
    await until(async () => {
      const held = await Promise.all(this.all.map(({ page }) => page.evaluate(keys)));
      for (const each of held) assert.deepEqual(each, held[0]);
    });
  }
}
