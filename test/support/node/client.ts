import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { format } from "node:util";
import type { boot } from "../../../practice/client/boot/boot.ts";
import type * as globals from "../../../practice/client/globals.ts";
import type { Room } from "../../../practice/server/room.ts";
import { seedDice } from "../dice.ts";
import { Link } from "../link.ts";
import type { Scriptable } from "../scriptable.ts";
import { built } from "./files.ts";
import { Scope } from "./scope.ts";
import { socketClass } from "./sockets.ts";

/** One user's tab, in Node: the practice table's client and the system, with no sidebar and no styles. */
export class Client implements Scriptable {
  readonly link = new Link();
  #scope: Scope | undefined;

  constructor(
    private readonly userId: string,
    private readonly room: () => Room,
    private readonly onError: (text: string) => void,
  ) {}

  get open() {
    return Boolean(this.#scope);
  }

  /** This client's own `game`, live. */
  get game() {
    return this.#scope!.globals.game as typeof globals.game;
  }

  /** As Playwright's, except that nothing is copied on the way. Other clients have heard of its writes when it ends. */
  readonly evaluate: Scriptable["evaluate"] = async (script: unknown, argument?: unknown) => {
    const value = this.#scope!.evaluate(String(script));
    try {
      return await (typeof script === "function"
        ? (value as (argument: unknown) => never)(argument)
        : (value as never));
    } finally {
      await nextTurn();
    }
  };

  /** The notifications on show, oldest first. */
  notices() {
    return this.evaluate(() => [...document.querySelectorAll(".notification p")].map(({ textContent }) => textContent));
  }

  /** `stored` is put in its `localStorage` first. */
  async start(stored: Record<string, unknown> = {}) {
    const error = (...parts: unknown[]) => this.onError(format(...parts));
    const quiet = { ...console, info() {}, warn() {}, error };
    const WebSocket = socketClass(this.link, this.room);
    const scope = (this.#scope = new Scope(this.room().generation, { console: quiet, WebSocket }));
    for (const [key, value] of Object.entries(stored))
      scope.evaluate(`localStorage.setItem(${JSON.stringify(key)}, ${JSON.stringify(JSON.stringify(value))})`);
    await (scope.load(built("practice.js"), "practice.boot") as typeof boot)(this.userId, {
      loadSystem: async () => void scope.load(built("system.js")),
      renderInterface: async () => {},
    });
    await seedDice(this);
  }

  /** Waits until it is connected, and has caught up. */
  async ready() {
    await nextTurn();
    while (!this.game.socket.connected) await sleep(5);
  }

  async close() {
    const scope = this.#scope;
    scope?.evaluate("globalThis.game?.socket?.close()");
    this.#scope = undefined;
    await scope?.close();
    await nextTurn();
  }
}
