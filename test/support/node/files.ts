// What a client in Node loads, each read once for all clients.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inject } from "vitest";
import type { Manifest } from "../../../practice/common/protocol.ts";
import { readListedFile } from "../../../practice/server/files.ts";

const PROJECT = fileURLToPath(new URL("../../../", import.meta.url));

export const MANIFEST = JSON.parse(readFileSync(join(PROJECT, "system.json"), "utf8")) as Manifest;

export const built = (name: string) => join(inject("built"), name);

const bodies = new Map<string, string | undefined>(
  Object.entries(JSON.parse(readFileSync(built("packs.json"), "utf8")) as Record<string, string>),
);

/** Stands in for `fetch`. It knows the packs and the system's files, and never uses the network. */
export async function fetchFile(address: string) {
  const { pathname } = new URL(address, "http://practice.invalid");
  const [, area, id, ...names] = pathname.split("/");
  if (!bodies.has(pathname) && area === "systems" && id === MANIFEST.id)
    bodies.set(pathname, (await readListedFile(PROJECT, names))?.toString());
  const body = bodies.get(pathname);
  return new Response(body ?? "Not found.", { status: body === undefined ? 404 : 200 });
}
