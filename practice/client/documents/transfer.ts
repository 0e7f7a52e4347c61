import { deepClone, isPlainObject, type Source } from "../../common/objects.ts";
import { OWNERSHIP_LEVELS } from "../../common/permissions.ts";
import { game } from "../globals.ts";
import type { Document } from "./document.ts";

export interface PortableOptions {
  keepId?: boolean;
  clearOwnership?: boolean;
  clearFlags?: boolean;
  clearSort?: boolean;
  clearSource?: boolean;
}

/** A document's source without what ties it to this world. */
export function portableSource(
  document: Document,
  { keepId, clearOwnership = true, clearFlags, clearSort = true, clearSource = true }: PortableOptions,
): Source {
  const { _id, sort, folder, ownership, flags, ...data } = document.toObject();
  if (keepId) data._id = _id;
  if (!clearFlags) data.flags = flags;
  if (!clearSort) data.sort = sort;
  const { compendiumSource, duplicateSource, ...stats } = data._stats as Source;
  if (clearSource) data._stats = stats;
  if (isPlainObject(ownership)) data.ownership = clearOwnership ? { default: ownership.default } : ownership;
  return data;
}

/** A pack entry's source, made ready for this world and marked with where it came from. */
export function worldSource(
  entry: Document | Source,
  { keepId, clearOwnership = true, clearSort = true }: PortableOptions,
): Source {
  const data = isPlainObject(entry) ? deepClone(entry) : entry.toObject();
  if (!isPlainObject(entry) && entry.pack) data._stats = { ...(data._stats as Source), compendiumSource: entry.uuid };
  if (!keepId) delete data._id;
  if (clearSort) delete data.sort;
  if (clearOwnership) data.ownership = { default: OWNERSHIP_LEVELS.NONE, [game.userId]: OWNERSHIP_LEVELS.OWNER };
  return data;
}

export function exportSource(document: Document, options: PortableOptions): Source {
  const data = document.toCompendium(null, options);
  const exportSource = {
    worldId: game.world.id,
    uuid: document.uuid,
    coreVersion: game.version,
    systemId: game.system.id,
    systemVersion: game.system.version,
  };
  return { ...data, _stats: { ...(data._stats as Source), exportSource } };
}

/** What Import Data writes: the whole file, validated, but not the document's place and owners in this world. */
export function importSource(document: Document, json: string): Source {
  const parsed: unknown = JSON.parse(json);
  if (!isPlainObject(parsed)) throw new Error(`The file does not hold a ${document.documentName}.`);
  const cls = (document.constructor as typeof Document).implementation;
  const { _id, _stats, sort, folder, ownership, ...data } = new cls(parsed).toObject();
  return data;
}
