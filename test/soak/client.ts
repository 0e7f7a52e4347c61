import type { Page } from "@playwright/test";
import type * as globals from "../../practice/client/globals.ts";
import type * as hooks from "../../practice/client/hooks.ts";
import { ready, type Table } from "../support/table.ts";

declare const { game, fromUuidSync, getDocumentClass }: typeof globals;
declare const { Hooks }: typeof hooks;

/** The UUIDs of the characters in play, and their encounter's id once there is one. */
export interface Scene {
  cast: string[];
  fight: string;
}

export interface Write {
  actor: string;
  added: Record<string, string>;
  /** The keys that the client held as it wrote. */
  held: string[];
}

export interface Reply {
  writes: Write[];
  held: string[];
  states: unknown[];
  error?: { code?: string; message: string };
}

/** Makes an API call, if one is given, and reports what the client wrote and what it then holds and shows. */
export async function call(page: Page, scene: Scene, name?: string, args: unknown[] = []): Promise<Reply> {
  const json = await page.evaluate(
    async ([{ cast, fight }, name, args]) => {
      const api = Reflect.get(Object(game.system), "api");
      // Methods, because tsx wraps a named function in a helper that the page lacks.
      const ledgers = {
        keys(actor: unknown) {
          return Object.keys(Object(actor).system.ledger);
        },
        held() {
          const plans = this.keys(game.actors.get("failForwardParty")).filter((key) => fight && key.includes(fight));
          return [...cast.flatMap((uuid) => this.keys(fromUuidSync(uuid))), ...plans];
        },
      };
      const writes: Write[] = [];
      const hook = Hooks.on("preUpdateActor", (...[actor, changes]: unknown[]) => {
        const { type, uuid } = Object(actor);
        const added = { ...Object(changes).system?.ledger };
        writes.push({ actor: type === "party" ? type : uuid, added, held: ledgers.held() });
      });
      let error: Reply["error"];
      try {
        if (name) await api[name](...args);
      } catch (thrown) {
        error = { code: Object(thrown).code, message: Object(thrown).message };
      }
      Hooks.off("preUpdateActor", hook);
      return JSON.stringify({ writes, error, held: ledgers.held(), states: cast.map((uuid) => api.state(uuid)) });
    },
    [scene, name, args] as const,
  );
  return JSON.parse(json);
}

/** Each character's History as keys, and how each of these rolls stands. */
export async function read(page: Page, { cast }: Scene, rolls: string[]): Promise<unknown> {
  const json = await page.evaluate(
    ([cast, rolls]) => {
      const api = Reflect.get(Object(game.system), "api");
      const histories = cast.map((uuid) => api.history(uuid).map(({ key }: { key: string }) => key));
      return JSON.stringify({ histories, actions: Object.fromEntries(rolls.map((id) => [id, api.action(id)])) });
    },
    [cast, rolls] as const,
  );
  return JSON.parse(json);
}

/** Replaces the encounter and the adventurers with a new adventurer for each player. Resolves to their UUIDs. */
export function recast(gm: Page, players: string[]) {
  return gm.evaluate(async (players) => {
    for (const old of [...game.combats, ...game.actors.filter(({ type }) => type === "adventurer")]) await old.delete();
    const cast: string[] = [];
    for (const player of players) {
      const ownership = { default: 2, [game.users.getName(player)!.id!]: 3 };
      cast.push((await getDocumentClass("Actor").create({ name: player, type: "adventurer", ownership }))!.uuid);
    }
    return cast;
  }, players);
}

export function startFight(gm: Page, cast: string[]) {
  return gm.evaluate(async (cast) => {
    const id: string = await Reflect.get(Object(game.system), "api").addToFight(cast);
    await Object(game.combats.get(id)).startCombat();
    return id;
  }, cast);
}

export async function clearChat(gm: Page) {
  await gm
    .evaluate(async () => {
      await getDocumentClass("ChatMessage").deleteDocuments(game.messages.map(({ id }) => id!));
    })
    .catch((error: Error) => (error.message.includes("connection to the server") ? ready(gm) : Promise.reject(error)));
}

/** Spares the browser layout and painting, through reloads too. The system still draws its cards. */
export async function blank(page: Page) {
  const hide = "document.documentElement.style.display = 'none'";
  await page.addInitScript(`addEventListener("DOMContentLoaded", () => (${hide}))`);
  await page.evaluate(hide);
}

/** Reloads, and has the tab fetch its commands. One that is cut off before its first is refused, which the model cannot foresee. */
export async function reopen(table: Table, page: Page) {
  await table.reload(page);
  await page.evaluate("game.system.api.undo('Nobody').catch(() => undefined)");
}
