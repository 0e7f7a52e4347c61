import type * as globals from "../../practice/client/globals.ts";
import type { Source } from "../../practice/common/objects.ts";
import type { Scriptable } from "../support/scriptable.ts";
import type { Effect, Stored } from "./stored.ts";

declare const { game, fromUuidSync }: typeof globals;

export type Row = Stored & { effects?: Effect[]; landed?: Effect[] };

/** All that one client says of one actor. */
export interface Reading {
  uuid: string;
  source: { type: string; system: Source & { ledger: Source }; items: { _id: string; name: string; system: Source }[] };
  /** What `api.state` gives. For the party, its public clocks. */
  state?: Source;
  history: Row[];
  archive: Row[];
  orphans: string[];
}

export async function readActors(page: Scriptable, uuids: string[]): Promise<Reading[]> {
  const json = await page.evaluate(async (uuids) => {
    const api = Reflect.get(Object(game.system), "api");
    const readings = uuids.map(async (uuid) => {
      const source = Object(fromUuidSync(uuid)).toObject();
      const state =
        source.type === "party" ? { clocks: api.clocks().filter(({ secret }: Source) => !secret) } : api.state(uuid);
      const orphans = api.orphans(uuid).map(({ id }: Row) => id);
      return { uuid, source, state, orphans, history: api.history(uuid), archive: await api.archive(uuid) };
    });
    return JSON.stringify(await Promise.all(readings));
  }, uuids);
  return JSON.parse(json);
}

/** The key of every entry in the world's own compendia. */
export async function archivedKeys(gm: Scriptable) {
  const text = await gm.evaluate(async () => {
    const packs = game.packs.filter(({ metadata }) => metadata.packageType === "world");
    return JSON.stringify(await Promise.all(packs.map((pack) => pack.getDocuments())));
  });
  return text.match(/[\w-]+~\w+(?=\\*":)/g) ?? [];
}

/** What the clients' readings of one actor come to together, since each may see what is hidden from the others. */
export function pooled(readings: Reading[]): Reading {
  const rows = (list: "history" | "archive") => {
    const all = readings.flatMap((reading) => reading[list]);
    const fullestLast = all.toSorted((a, b) => (a.landed?.length ?? -1) - (b.landed?.length ?? -1));
    return [...new Map(fullestLast.map((row) => [row.id, row])).values()];
  };
  const orphans = [...new Set(readings.flatMap((reading) => reading.orphans))];
  return { ...readings[0]!, history: rows("history"), archive: rows("archive"), orphans };
}
