import * as v from "valibot";
import { LIMITS, quote } from "../input.ts";
import { FORMAT } from "../ledger/entry.ts";
import { refuse } from "../refusal.ts";

const MAX_IMPORT_MB = 50;

const origin = v.nullish(v.object({ systemId: v.nullish(v.string()), system: v.nullish(v.string()) }));
const versioned = v.object({ format: v.optional(v.number()) });

const named = v.pipe(v.string(), v.regex(/\S/));
const item = v.object({
  _id: v.nullish(v.string()),
  name: named,
  type: v.optional(v.string()),
  system: v.optional(versioned),
});

const anyActor = v.object({
  name: named,
  type: v.string(),
  system: v.object({ ...versioned.entries, ledger: v.optional(v.unknown()) }),
  items: v.optional(v.array(item)),
  _stats: v.nullish(v.object({ systemId: v.nullish(v.string()), exportSource: origin })),
  flags: v.nullish(v.object({ exportSource: origin })),
});

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return refuse("importNotJson", { reason: error instanceof Error ? error.message : "" });
  }
}

/** Checks an exported actor before it replaces one of this type, and returns its JSON ready to import. */
export function checkSavedActor(file: string, systemId: string, type: string, itemTypes?: readonly string[]): string {
  if (file.length > MAX_IMPORT_MB * 1e6) refuse("importTooLarge", { max: MAX_IMPORT_MB });
  // Windows editors add a byte order mark.
  const json = file.replace(/^\uFEFF/, "");
  if (json.includes("\0")) refuse("importEncoding");
  const saved = v.safeParse(anyActor, parse(json));
  if (!saved.success) refuse("importNotActor", { value: v.getDotPath(saved.issues[0]) ?? "name" });
  const { system, items = [], _stats: stats, flags } = saved.output;
  const name = quote(saved.output.name.trim());
  const from = stats?.exportSource?.systemId ?? stats?.systemId ?? flags?.exportSource?.system;
  if (from && from !== systemId) refuse("importOtherSystem", { name, system: quote(from) });
  const format = items.reduce((newest, item) => Math.max(newest, item.system?.format ?? 0), system.format ?? 0);
  if (format > FORMAT) refuse("importNewer", { name, format, known: FORMAT });
  if (saved.output.type !== type) refuse("importOtherType", { name, type: quote(saved.output.type), wanted: type });
  const strange = items.findIndex((item) => itemTypes && !itemTypes.includes(item.type ?? ""));
  if (strange >= 0) refuse("importNotActor", { value: `items.${strange}.type` });
  const ids = new Set<string>();
  const twin = items.findIndex(({ _id: id }) => id && (ids.has(id) || !ids.add(id)));
  if (twin >= 0) refuse("importNotActor", { value: `items.${twin}._id` });
  const { ledger } = system;
  if (typeof ledger !== "object" || ledger === null || Array.isArray(ledger))
    refuse("importNotActor", { value: "system.ledger" });
  if (Object.keys(ledger).length > LIMITS.entries) refuse("ledgerFull", { max: LIMITS.entries });
  return json;
}
