import { readdir, readFile } from "node:fs/promises";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export function contentType(name: string): string {
  return TYPES[extname(name)] ?? "application/octet-stream";
}

/**
 * Reads a file by matching each name against its folder's listing. That refuses `..` and symbolic links,
 * and is case-sensitive on every platform, as a Linux Foundry host is.
 */
export async function readListedFile(root: string, names: string[]): Promise<Buffer | undefined> {
  let path = root;
  for (const [index, name] of names.entries()) {
    const entries = await readdir(path, { withFileTypes: true }).catch(() => []);
    const entry = entries.find((candidate) => candidate.name === name);
    if (!(index === names.length - 1 ? entry?.isFile() : entry?.isDirectory())) return undefined;
    path = join(path, name);
  }
  return names.length ? readFile(path) : undefined;
}
