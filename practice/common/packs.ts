import type { DocumentName } from "./document-types.ts";
import { deepClone, deepEqual, flattenObject, getProperty, setProperty, type Source } from "./objects.ts";
import type { OWNERSHIP_LEVELS, USER_ROLES } from "./permissions.ts";

/** The kinds of document that a pack can hold, and what its index says of each entry. */
export const INDEX_FIELDS = {
  Actor: ["_id", "name", "img", "type", "sort", "folder"],
  Item: ["_id", "name", "img", "type", "sort", "folder"],
  JournalEntry: ["_id", "name", "sort", "folder"],
  RollTable: ["_id", "name", "description", "img", "sort", "folder"],
} satisfies Partial<Record<DocumentName, string[]>>;

export type PackType = keyof typeof INDEX_FIELDS;

export interface PackDefinition {
  name: string;
  label: string;
  type: PackType;
  path: string;
  system?: string;
  ownership?: Partial<Record<keyof typeof USER_ROLES, keyof typeof OWNERSHIP_LEVELS>>;
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

/**
 * The core setting that lists a world's own compendia. Creating it again adds to the list.
 * It is the practice table's; Foundry uses the world's manifest.
 */
export const WORLD_PACKS = "worldCompendia";

/** Only what is stored: an index never holds a field's default value. */
export function pickFields(record: Source, fields: Iterable<string>): Source {
  const picked: Source = {};
  for (const field of fields) {
    const value = getProperty(record, field);
    if (value !== undefined) setProperty(picked, field, deepClone(value));
  }
  return picked;
}

export function matches(record: Source, query: Source): boolean {
  return Object.entries(flattenObject(query)).every(([key, wanted]) => {
    const [path = "", operator] = key.split("__");
    const value = getProperty(record, path);
    if (operator === "in") return (wanted as unknown[]).includes(value);
    return deepEqual(value, wanted) !== (operator === "ne");
  });
}

/** Splits a UUID into its pack, if it has one, and the pairs of document name and id that follow. */
export function splitUuid(uuid: string): { pack: string | null; path: string[] } {
  const path = uuid.split(".");
  if (path[0] !== "Compendium") return { pack: null, path };
  return { pack: path.slice(1, 3).join("."), path: path.slice(3) };
}
