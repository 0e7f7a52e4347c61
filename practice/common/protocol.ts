import type { DocumentName } from "./document-types.ts";
import type { Source } from "./objects.ts";
import type { PackDefinition, PackFolder } from "./packs.ts";

export type Generation = 13 | 14;
export type GameName = "range" | "worldlines";
export type Action = "create" | "update" | "delete";

export const CORE_VERSIONS: Record<Generation, string> = { 13: "13.351", 14: "14.367" };

/** The close code for a socket whose user the world does not have. */
export const UNKNOWN_USER = 4001;

export interface Subtype {
  htmlFields?: string[];
  gmOnlyFields?: string[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  description?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Partial<Record<string, Record<string, Subtype>>>;
  packs?: PackDefinition[];
  packFolders?: PackFolder[];
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Operation {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  /** The id of the compendium that is written to, if it is not the world itself. */
  pack?: string;
  /** Whole documents to create, changes with their `_id`, or only the `_id` of each document to delete. */
  records: Source[];
  options: Source;
}

export interface SeedOptions {
  game: GameName;
  empty: boolean;
}

export type Collections = Partial<Record<DocumentName, Source[]>>;

export interface Welcome {
  type: "welcome";
  generation: Generation;
  title: string;
  manifest: Manifest;
  collections: Collections;
  /** The index of each of the world's own compendia, by id. */
  packs: Record<string, Source[]>;
  activeUsers: string[];
  /** Set for the one client that must fill a new world. */
  seed: SeedOptions | null;
}

/** Asks a world's compendium, or the world's own documents of one name, for the documents that match, whole or only those fields of them. */
export interface Read {
  type: "read";
  pack?: string;
  documentName?: DocumentName;
  query: Source;
  fields?: string[];
}

export type Request = { type: "write"; operation: Operation } | Read | { type: "seeded" };
export type ClientMessage = Request & { id: number };

/** What a write did: the operation as it was stored, then whatever followed from it. */
export interface Outcome {
  userId: string;
  operations: Operation[];
}

export type ServerMessage =
  | Welcome
  | ({ type: "done"; id: number } & Outcome)
  | { type: "found"; id: number; records: Source[] }
  | { type: "refused"; id: number; reason: string }
  | ({ type: "broadcast" } & Outcome)
  | { type: "presence"; activeUsers: string[] };
