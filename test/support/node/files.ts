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

async function read(path: string) {
  const [, area, id, ...names] = path.split("/");
  if (!bodies.has(path) && area === "systems" && id === MANIFEST.id)
    bodies.set(path, (await readListedFile(PROJECT, names))?.toString());
  return bodies.get(path);
}

/** Stands in for `fetch`. It knows the packs and the system's files, and never uses the network. */
export async function fetchFile(address: string) {
  const { pathname, searchParams } = new URL(address, "http://practice.invalid");
  if (pathname === "/api/templates") {
    const texts = searchParams.getAll("path").map(async (path) => [path, await read(`/${path}`)]);
    return Response.json(Object.fromEntries(await Promise.all(texts)));
  }
  const body = await read(pathname);
  return new Response(body ?? "Not found.", { status: body === undefined ? 404 : 200 });
}
