import { api, callOn } from "../../support/macros.ts";
import type { Scriptable } from "../../support/scriptable.ts";

export interface Held {
  id: string;
  name: string;
  quantity: number;
  wear: number;
}

export const stock = (client: Scriptable, actor: string, name: string, system: object = {}, type = "gear") =>
  callOn(client, actor, "createEmbeddedDocuments", "Item", [{ name, type, system }]);

export const inventory = (client: Scriptable, actor: string) => api<Held[]>(client, "inventory", actor);

/** How many of something each of these actors has. */
export async function held(client: Scriptable, name: string, ...actors: string[]) {
  const all = await Promise.all(actors.map((actor) => inventory(client, actor)));
  return all.map((rows) => rows.reduce((sum, row) => sum + (row.name === name ? row.quantity : 0), 0));
}

export const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
