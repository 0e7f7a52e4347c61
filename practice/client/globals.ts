// Live objects that the boot sequence fills in. This module imports no class, so any module may import it.
import type { DocumentName } from "../common/document-types.ts";
import { CORE_VERSIONS } from "../common/protocol.ts";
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

interface UuidOptions {
  relative?: Document;
}

function descend(start: Document | null | undefined, parts: string[]): Document | null {
  let document = start;
  for (let i = 0; document && i < parts.length; i += 2)
    document = document.getChild(parts[i] ?? "", parts[i + 1] ?? "");
  return document ?? null;
}

export function fromUuidSync(uuid: string | null | undefined, { relative }: UuidOptions = {}): Document | null {
  if (!uuid) return null;
  const [name = "", id, ...rest] = uuid.split(".");
  if (name) return descend(game.collections?.get(name)?.get(id), rest);
  if (!relative || id === undefined) return null;
  return rest.length ? descend(relative, [id, ...rest]) : (relative.collection?.get(id) ?? null);
}

export async function fromUuid(uuid: string | null | undefined, options: UuidOptions = {}): Promise<Document | null> {
  return fromUuidSync(uuid, options);
}
