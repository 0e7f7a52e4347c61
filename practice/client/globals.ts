// Live objects that the boot sequence fills in. This module imports no class, so any module may import it.
import type { DocumentName } from "../common/document-types.ts";
import { splitUuid } from "../common/packs.ts";
import { CORE_VERSIONS } from "../common/protocol.ts";
import type { DocumentCollection } from "./documents/collections.ts";
import type { IndexEntry } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import { generation } from "./generation.ts";
import type { Config, DocumentClasses, Foundry, Game, Interface } from "./types.ts";

export { CONST } from "./constants.ts";

const version = CORE_VERSIONS[generation];
const release = { generation, build: Number(version.split(".")[1]), version };

export const game = { ready: false, release, version } as Game;
export const ui = {} as Interface;
export const CONFIG = {} as Config;
export const foundry = { applications: {} } as Foundry;

export function getDocumentClass<Name extends DocumentName>(name: Name): DocumentClasses[Name];
export function getDocumentClass(name: string): typeof Document | undefined;
export function getDocumentClass(name: string): unknown {
  return (CONFIG[name] as { documentClass?: unknown } | undefined)?.documentClass;
}

/** Where documents with no parent are kept: in the world, or in a pack. */
export function rootCollection(documentName: string, pack?: string | null): DocumentCollection<Document> | undefined {
  const collection = pack ? game.packs.get(pack) : game.collections?.get(documentName);
  return collection?.documentName === documentName ? collection : undefined;
}

interface UuidOptions {
  relative?: Document;
  strict?: boolean;
}

function descend(start: Document | null | undefined, parts: string[]): Document | null {
  let document = start;
  for (let i = 0; document && i < parts.length; i += 2)
    document = document.getChild(parts[i] ?? "", parts[i + 1] ?? "");
  return document ?? null;
}

/** A document that this client already holds. */
export function findLoaded(uuid: string | null | undefined, { relative }: UuidOptions = {}): Document | null {
  if (!uuid) return null;
  const { pack, path } = splitUuid(uuid);
  const [name = "", id, ...rest] = path;
  if (name) return descend(rootCollection(name, pack)?.get(id), rest);
  if (!relative || id === undefined) return null;
  return rest.length ? descend(relative, [id, ...rest]) : (relative.collection?.get(id) ?? null);
}

/** Of a pack it gives only the index entry, even if the document is loaded, since nothing promises that it still is. */
export function fromUuidSync(uuid: string | null | undefined, options: UuidOptions = {}): Document | IndexEntry | null {
  const { pack, path } = splitUuid(uuid ?? "");
  if (!pack) return findLoaded(uuid, options);
  if (path.length <= 2) return game.packs.get(pack)?.index.get(path[1]) ?? null;
  if (options.strict === false) return null;
  throw new Error(`${String(uuid)} is embedded in a compendium document, and cannot be retrieved synchronously.`);
}

export async function fromUuid(uuid: string | null | undefined, options: UuidOptions = {}): Promise<Document | null> {
  const { pack, path } = splitUuid(uuid ?? "");
  if (pack) await game.packs.get(pack)?.getDocument(path[1] ?? "");
  return findLoaded(uuid, options);
}
