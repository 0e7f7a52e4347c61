import { readJson } from "./files.ts";

/** The parts of `system.json` that the tools read. */
export interface Manifest {
  id: string;
  version: string;
  license: string;
  readme: string;
  esmodules: string[];
  styles: { src: string }[];
  languages: { lang: string; path: string }[];
  packs?: { path: string }[];
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  url?: string;
  manifest?: string;
  download?: string;
  flags?: Record<string, unknown>;
}

export function readManifest(): Manifest {
  return readJson("system.json");
}
