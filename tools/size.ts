import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readManifest } from "./manifest.ts";

/** The most that the system's script and stylesheet may weigh together, gzipped. */
export const SIZE_BUDGET = 160_000;

export function gzippedSize(files: readonly Uint8Array[]): number {
  return files.reduce((bytes, file) => bytes + gzipSync(file).length, 0);
}

/** The size of the built script and stylesheet. */
export function builtSize(): number {
  const { esmodules, styles } = readManifest();
  return gzippedSize([...esmodules, ...styles.map(({ src }) => src)].map((path) => readFileSync(path)));
}
