import { createHash } from "node:crypto";
import { readJson } from "../files.ts";

/** A document before the compiler gives it an id, a key and `_stats`. */
export interface Entry {
  name: string;
  _id?: string;
  type?: string;
  system?: Record<string, unknown>;
  items?: Entry[];
  pages?: Entry[];
  results?: Entry[];
  [field: string]: unknown;
}

export const SOURCES = "src/packs";

/** One paragraph of plain text, or several. */
export type Text = string | string[];

export function readSource<Shape>(name: string): Shape {
  return readJson(`${SOURCES}/${name}.json`);
}

/** Worlds link to entries by id, so it depends only on where an entry is and what it is called. */
export function idOf(within: string, { _id, type, name, range }: Entry): string {
  const label = JSON.stringify([within, type, name || range]);
  return _id ?? createHash("sha256").update(label).digest("hex").slice(0, 16);
}

export function paragraphs(text: Text): string {
  return [text]
    .flat()
    .map((line) => `<p>${line.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`)
    .join("");
}

/** Keeps the order of the source, which ids do not. */
export function inOrder(entries: Entry[]): Entry[] {
  return entries.map((entry, index) => ({ ...entry, sort: (index + 1) * 1000 }));
}

export function named(entries: Entry[], type: string, name: unknown): Entry {
  const found = entries.find((entry) => entry.type === type && entry.name === name);
  if (!found) throw new Error(`${SOURCES} has no ${type} called "${String(name)}".`);
  return found;
}
