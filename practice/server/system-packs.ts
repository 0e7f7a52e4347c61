import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DOCUMENT_TYPES, type DocumentName } from "../common/document-types.ts";
import { isValidId } from "../common/ids.ts";
import { recordsIn, type Source } from "../common/objects.ts";
import { INDEX_FIELDS, pickFields, type PackDefinition } from "../common/packs.ts";
import type { Manifest } from "../common/protocol.ts";

/** Drops the database's keys, and refuses an entry that Foundry would not find under its id. */
function unkey(documentName: DocumentName, { _key, ...record }: Source, collections: string[], ids: string[]): Source {
  const path = [...ids, String(record._id)];
  if (!isValidId(record._id) || _key !== `!${collections.join(".")}!${path.join(".")}`)
    throw new Error(`${String(_key)} is not the key of a ${documentName} with a valid id`);
  for (const [field, name] of Object.entries(DOCUMENT_TYPES[documentName].embedded))
    record[field] = recordsIn(record[field]).map((child) => unkey(name, child, [...collections, field], path));
  return record;
}

/** Reads a compiled pack from a copy, because opening a LevelDB locks it and rewrites its files. */
export async function readPack(system: string, { name, path, type, system: owner }: PackDefinition): Promise<Source[]> {
  const scratch = mkdtempSync(join(tmpdir(), "practice-pack-"));
  try {
    if (!existsSync(join(system, path, "CURRENT"))) throw new Error(`${path} has not been compiled`);
    if (!owner && DOCUMENT_TYPES[type].coreTypes) throw new Error(`a pack of ${type} documents must name its system`);
    cpSync(join(system, path), join(scratch, "pack"), { recursive: true });
    const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
    const entries: Source[] = [];
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(entry) {
        entries.push(entry);
        return false;
      },
    });
    return entries.map((entry) => unkey(type, entry, [DOCUMENT_TYPES[type].collection], []));
  } catch (cause) {
    throw new Error(`The pack "${name}" cannot be read: ${(cause as Error).message}.`, { cause });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The packs that `system.json` names. Each is read once, when it is first asked for. */
export class SystemPacks {
  readonly #definitions: PackDefinition[];
  readonly #read = new Map<string, Promise<Source[]>>();

  constructor(
    private readonly system: string,
    manifest: Manifest,
  ) {
    this.#definitions = manifest.packs ?? [];
  }

  async entries(name: string): Promise<Source[] | undefined> {
    const definition = this.#definitions.find((pack) => pack.name === name);
    if (definition && !this.#read.has(name)) {
      const reading = readPack(this.system, definition);
      this.#read.set(name, reading);
      reading.catch(() => this.#read.delete(name));
    }
    return this.#read.get(name);
  }

  async indexes(): Promise<Record<string, Source[]>> {
    const pairs = this.#definitions.map(async ({ name, type }): Promise<[string, Source[]]> => {
      const entries = (await this.entries(name)) ?? [];
      return [name, entries.map((entry) => pickFields(entry, INDEX_FIELDS[type]))];
    });
    return Object.fromEntries(await Promise.all(pairs));
  }
}
