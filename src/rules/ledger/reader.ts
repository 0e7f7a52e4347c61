import * as v from "valibot";
import { parseJson } from "../json.ts";
import { FORMAT, type Entry, type Kind } from "./entry.ts";
import { slotOf } from "./keys.ts";
import { fromRows } from "./rows.ts";

export interface Unreadable {
  readonly key: string;
  readonly fault: "damaged" | "newer";
}

export type Reader = (key: string, stored: unknown) => Entry | Unreadable;

const header = v.object({ v: v.number(), kind: v.string() });

/** Whether a field holds a word that this version does not know, such as a later version's option or effect. */
function isUnknownChoice({ type, input }: v.BaseIssue<unknown>): boolean {
  return (type === "picklist" || type === "variant") && typeof input === "string";
}

/** Builds a parser for these kinds that remembers what it has read. Of two kinds with one name, the later is used. */
export function createReader(kinds: readonly Kind[]): Reader {
  const byName = new Map(kinds.map((kind) => [kind.name, kind]));
  const cache = new Map<string, { stored: unknown; read: Entry | Unreadable }>();

  function parse(key: string, stored: unknown): Entry | Unreadable {
    const slot = slotOf(key);
    const data = parseJson(stored);
    if (!slot || !v.is(header, data)) return { key, fault: "damaged" };
    const kind = byName.get(data.kind);
    if (data.v > FORMAT || !kind) return { key, fault: "newer" };
    const result = v.safeParse(kind.schema, kind.rows ? fromRows(data, kind.rows) : data);
    if (result.success) return { ...result.output, key, slot, kind: data.kind } as Entry;
    return { key, fault: result.issues.every(isUnknownChoice) ? "newer" : "damaged" };
  }

  return (key, stored) => {
    const known = cache.get(key);
    if (known && known.stored === stored) return known.read;
    const read = parse(key, stored);
    cache.set(key, { stored, read });
    return read;
  };
}
