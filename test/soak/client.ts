import type * as globals from "../../practice/client/globals.ts";
import type * as hooks from "../../practice/client/hooks.ts";
import type { Scriptable } from "../support/scriptable.ts";

declare const { game, fromUuidSync }: typeof globals;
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
export async function call(page: Scriptable, scene: Scene, name?: string, args: unknown[] = []): Promise<Reply> {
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
export async function read(page: Scriptable, { cast }: Scene, rolls: string[]): Promise<unknown> {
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
