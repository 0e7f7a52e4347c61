import { applyChanges, applyUpdate } from "./changes.ts";
import { DOCUMENT_TYPES } from "./document-types.ts";
import { deepClone, isPlainObject, recordsIn, type Source } from "./objects.ts";
import type { Operation } from "./protocol.ts";

const COLLECTIONS = Object.keys(DOCUMENT_TYPES.Actor.embedded);
const OVERRIDES = ["name", "type", "img", "system", "ownership", "flags"];

export function deltaOf(token: Source): Source {
  if (!isPlainObject(token.delta)) token.delta = {};
  return token.delta as Source;
}

/** The source of an unlinked token's actor: the base actor, with whatever the delta overrides. */
export function syntheticSource(base: Source, delta: Source): Source {
  const source = deepClone(base);
  for (const key of OVERRIDES) if (delta[key] != null) applyChanges(source, { [key]: delta[key] });
  for (const field of COLLECTIONS) {
    const byId = new Map(recordsIn(source[field]).map((record) => [record._id, record]));
    for (const record of recordsIn(delta[field])) byId.set(record._id, deepClone(record));
    source[field] = [...byId.values()].filter((record) => !record._tombstone);
  }
  return source;
}

/** Makes the delta hold its own copy of an inherited item or effect, which then stops following the base actor. */
function adoptRecord(base: Source, delta: Source, field: string, id: unknown): Source | undefined {
  const own = recordsIn(delta[field]).find(({ _id }) => _id === id);
  if (own) return own._tombstone ? undefined : own;
  const copy = deepClone(recordsIn(base[field]).find(({ _id }) => _id === id));
  if (copy) delta[field] = [...recordsIn(delta[field]), copy];
  return copy;
}

function updateActor(base: Source, delta: Source, changes: Source, recursive: boolean): void {
  const { _id, _stats, prototypeToken, folder, sort, ...kept } = changes;
  for (const field of COLLECTIONS) {
    if (!Array.isArray(kept[field])) continue;
    const records = recordsIn(kept[field]);
    if (recursive) for (const record of records) adoptRecord(base, delta, field, record._id);
    else {
      const dropped = recordsIn(base[field]).filter((old) => !records.some((record) => record._id === old._id));
      kept[field] = [...records, ...dropped.map((old) => ({ _id: old._id, _tombstone: true }))];
    }
  }
  applyUpdate("Actor", delta, kept, recursive);
}

/** Stores a write to a synthetic actor, or to one of its own collections, in the token's delta. */
export function applyToDelta(base: Source, delta: Source, operation: Operation): void {
  const { action, documentName, records, options } = operation;
  const recursive = options.recursive !== false;
  const field = DOCUMENT_TYPES[documentName].collection;
  for (const record of records) {
    if (documentName === "Actor") updateActor(base, delta, record, recursive);
    else if (action === "update") {
      const own = adoptRecord(base, delta, field, record._id);
      if (own) applyUpdate(documentName, own, record, recursive);
    } else {
      const others = recordsIn(delta[field]).filter(({ _id }) => _id !== record._id);
      const inherited = recordsIn(base[field]).some(({ _id }) => _id === record._id);
      if (action === "create") others.push(deepClone(record));
      else if (inherited) others.push({ _id: record._id, _tombstone: true });
      delta[field] = others;
    }
  }
}
