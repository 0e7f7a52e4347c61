import { applyUpdate } from "../common/changes.ts";
import { applyToDelta, deltaOf, syntheticSource } from "../common/delta.ts";
import {
  DOCUMENT_TYPES,
  embeddedField,
  isDocumentName,
  PRIMARY_NAMES,
  type DocumentName,
} from "../common/document-types.ts";
import { recordsIn, type Source } from "../common/objects.ts";
import { INDEX_FIELDS, matches, pickFields, splitUuid, WORLD_PACKS, type PackDefinition } from "../common/packs.ts";
import type { Collections, Operation, Read } from "../common/protocol.ts";

/** A stored document and its ancestors. An unlinked token's actor is built on request, so it is only a copy. */
export interface Place {
  documentName: DocumentName;
  record: Source;
  parent: Place | null;
}

/** A write to a compendium, as the compendium itself sees it. */
export function insidePack({ pack, ...operation }: Operation): Operation {
  if (operation.parentUuid === null) return operation;
  const parent = splitUuid(operation.parentUuid);
  if (parent.pack !== pack) throw new Error(`${operation.parentUuid} is not in the compendium ${String(pack)}.`);
  return { ...operation, parentUuid: parent.path.join(".") };
}

export function isPackSetting({ key, user }: Source): boolean {
  return key === `core.${WORLD_PACKS}` && !user;
}

export function packsListedIn(setting: Source | undefined): PackDefinition[] {
  return JSON.parse(String(setting?.value ?? "[]")) as PackDefinition[];
}

/** The documents as plain data. The server never loads system code. */
export class World {
  readonly #collections = new Map<string, Map<unknown, Source>>();
  /** Each of the world's own compendia stores its documents as a world does. */
  readonly #packs = new Map<string, World>();

  constructor(
    collections: Collections,
    public seeded: boolean,
    packs: Record<string, Collections> = {},
  ) {
    for (const [id, held] of Object.entries(packs)) this.#packs.set(id, new World(held, true));
    for (const name of PRIMARY_NAMES) {
      this.#collections.set(name, new Map(collections[name]?.map((record) => [record._id, record])));
    }
  }

  get(name: DocumentName, id: unknown): Source | undefined {
    return this.#collections.get(name)?.get(id);
  }

  all(name: DocumentName): Source[] {
    return [...(this.#collections.get(name)?.values() ?? [])];
  }

  collections(): Collections {
    return Object.fromEntries(PRIMARY_NAMES.map((name) => [name, this.all(name)]));
  }

  packs(): Record<string, Collections> {
    return Object.fromEntries([...this.#packs].map(([id, pack]) => [id, pack.collections()]));
  }

  get packSetting(): Source | undefined {
    return this.all("Setting").find(isPackSetting);
  }

  packDefinition(id: string): PackDefinition | undefined {
    return packsListedIn(this.packSetting).find(({ name }) => `world.${name}` === id);
  }

  packIndexes(): Record<string, Source[]> {
    const indexes = packsListedIn(this.packSetting).map(({ name, type }): [string, Source[]] => {
      const pack = `world.${name}`;
      return [pack, this.read({ pack, query: {}, fields: INDEX_FIELDS[type] })];
    });
    return Object.fromEntries(indexes);
  }

  read({ pack = "", documentName, query, fields }: Omit<Read, "type">): Source[] {
    if (documentName) return this.all(documentName).filter((record) => matches(record, query));
    const definition = this.packDefinition(pack);
    if (!definition) throw new Error(`The compendium ${pack} does not exist.`);
    const found = this.pack(pack)
      .all(definition.type)
      .filter((record) => matches(record, query));
    return fields ? found.map((record) => pickFields(record, fields)) : found;
  }

  pack(id: string): World {
    const pack = this.#packs.get(id) ?? new World({}, true);
    this.#packs.set(id, pack);
    return pack;
  }

  /** The actor that a token stands for. */
  actorOf(token: Source): Source | undefined {
    const base = this.get("Actor", token.actorId);
    return base && !token.actorLink ? syntheticSource(base, deltaOf(token)) : base;
  }

  find(parent: Place | null, documentName: DocumentName, id: unknown): Place | undefined {
    let record: Source | undefined;
    if (!parent) record = this.get(documentName, id);
    else if (parent.documentName === "Token" && documentName === "Actor") {
      if (!parent.record.actorLink && parent.record.actorId === id) record = this.actorOf(parent.record);
    } else {
      const field = embeddedField(parent.documentName, documentName);
      record = field ? recordsIn(parent.record[field]).find(({ _id }) => _id === id) : undefined;
    }
    return record && { documentName, record, parent };
  }

  locate(uuid: string | null): Place | null {
    const parts = uuid?.split(".") ?? [];
    let place: Place | null = null;
    for (let index = 0; index < parts.length; index += 2) {
      const name = parts[index];
      const next: Place | undefined = isDocumentName(name) ? this.find(place, name, parts[index + 1]) : undefined;
      if (!next) throw new Error(`The parent document ${uuid} does not exist.`);
      place = next;
    }
    return place;
  }

  /** Applies an operation that has already been checked. */
  apply(operation: Operation): void {
    if (operation.pack) return this.pack(operation.pack).apply(insidePack(operation));
    const { action, documentName, records, options } = operation;
    const parent = this.locate(operation.parentUuid);
    const token = [parent, parent?.parent].find((place) => place?.documentName === "Token")?.record;
    if (token) return applyToDelta(this.get("Actor", token.actorId) ?? {}, deltaOf(token), operation);

    const field = DOCUMENT_TYPES[documentName].collection;
    for (const record of records) {
      if (action === "update") {
        const stored = this.find(parent, documentName, record._id)?.record;
        if (stored) applyUpdate(documentName, stored, record, options.recursive !== false);
      } else if (parent) {
        const others = recordsIn(parent.record[field]).filter(({ _id }) => _id !== record._id);
        parent.record[field] = action === "create" ? [...others, record] : others;
      } else if (action === "create") this.#collections.get(documentName)?.set(record._id, record);
      else this.#collections.get(documentName)?.delete(record._id);
    }
    // A compendium that is no longer listed takes its documents with it.
    if (documentName === "Setting")
      for (const id of this.#packs.keys()) if (!this.packDefinition(id)) this.#packs.delete(id);
  }
}
