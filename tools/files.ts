import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";

/** A file, or every file under a folder, sorted and with forward slashes. */
export function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(posix.join(path, name)));
}

export function readJson<Shape>(path: string): Shape {
  return JSON.parse(readFileSync(path, "utf8"));
}
