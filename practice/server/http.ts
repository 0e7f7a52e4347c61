import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { contentType, readListedFile } from "./files.ts";
import { isOwnRequest } from "./origin.ts";
import type { Room } from "./room.ts";
import type { SystemPacks } from "./system-packs.ts";
import type { Folders } from "./table.ts";

/** What a release holds. The rest of the checkout is not served. */
const SYSTEM_FILES = new Set(["system.json", "dist", "templates", "tours", "lang", "packs", "assets"]);
const LONGEST_FORM = 4096;

interface Reply {
  status: number;
  headers?: OutgoingHttpHeaders;
  body?: string | Buffer;
}

const refuse = (status: number, body: string): Reply => ({ status, body, headers: { "content-type": "text/plain" } });
const redirect = (location: string, headers = {}): Reply => ({ status: 303, headers: { location, ...headers } });
const send = (name: string, body: string | Buffer, headers = {}): Reply => ({
  status: 200,
  body,
  headers: { "content-type": contentType(name), ...headers },
});

/** Browsers share cookies between ports, so each table has its own name. */
function cookieName(request: IncomingMessage): string {
  return `practice-user-${request.socket.localPort}`;
}

function cookieUser(request: IncomingMessage, room: Room): string {
  const id = new RegExp(`(?:^|; )${cookieName(request)}=(\\w+)`).exec(request.headers.cookie ?? "")?.[1] ?? "";
  return room.findUser(id) ? id : "";
}

async function join(request: IncomingMessage, room: Room): Promise<Reply> {
  let body = "";
  for await (const chunk of request) {
    body += String(chunk);
    if (body.length > LONGEST_FORM) return refuse(413, "The form is too long.");
  }
  const id = new URLSearchParams(body).get("userid") ?? "";
  if (!room.findUser(id)) return refuse(400, "This world has no such user. Go back and choose one.");
  return redirect(`/game?user=${id}`, {
    "set-cookie": `${cookieName(request)}=${id}; Path=/; HttpOnly; SameSite=Strict`,
  });
}

async function page(name: string, request: IncomingMessage, room: Room, folders: Folders): Promise<Reply> {
  const html = await readListedFile(folders.build, ["pages", name]);
  if (!html) return refuse(503, "The practice table has not been built. Run npm start.");
  const attributes = `data-generation="${room.generation}" data-user="${cookieUser(request, room)}"`;
  return send(name, html.toString().replace("<html", `<html ${attributes}`));
}

async function file(path: string, room: Room, folders: Folders): Promise<Reply> {
  const names = path.slice(1).split("/").map(decodeURIComponent);
  const [area, id, ...inSystem] = names;
  let body: Buffer | undefined;
  if (area !== "systems") body = await readListedFile(folders.build, names);
  else if (id === room.manifest.id && SYSTEM_FILES.has(inSystem[0] ?? ""))
    body = await readListedFile(folders.system, inSystem);
  if (!body) return refuse(404, "Not found.");
  // The table's own assets have a hash of their content in their names.
  const kept = area === "assets" || folders.unchanging;
  return send(path, body, kept ? { "cache-control": "max-age=31536000, immutable" } : {});
}

/** Many templates in one reply: a page asks for dozens as it starts, and each request is slow. */
async function templates(paths: string[], room: Room, folders: Folders): Promise<Reply> {
  const texts = paths.map(async (path) => {
    const { status, body } = await file(`/${path}`, room, folders);
    return [path, status === 200 ? String(body) : null];
  });
  return send("templates.json", JSON.stringify(Object.fromEntries(await Promise.all(texts))));
}

async function packData(name: string | undefined, packs: SystemPacks): Promise<Reply> {
  try {
    const data = await (name ? packs.entries(name) : packs.indexes());
    return data ? send("pack.json", JSON.stringify(data)) : refuse(404, "The system has no such pack.");
  } catch (error) {
    return refuse(500, (error as Error).message);
  }
}

async function route(request: IncomingMessage, room: Room, folders: Folders, packs: SystemPacks): Promise<Reply> {
  if (!isOwnRequest(request)) return refuse(403, "The practice table answers only its own pages.");
  const [path = "/", query] = (request.url ?? "/").split("?");
  if (request.method === "POST" && path === "/join") return join(request, room);
  if (request.method !== "GET" && request.method !== "HEAD") return refuse(405, "Method not allowed.");
  if (path === "/") return redirect("/join");
  if (path === "/join" || path === "/game") return page(`${path.slice(1)}.html`, request, room, folders);
  if (path === "/api/status") return send("status.json", JSON.stringify(room.status()));
  if (/^\/api\/packs(\/|$)/.test(path)) return packData(path.split("/")[3], packs);
  if (path === "/api/templates") return templates(new URLSearchParams(query).getAll("path"), room, folders);
  if (path === "/favicon.ico") return { status: 204 };
  return file(path, room, folders);
}

export async function handleRequest(
  request: IncomingMessage,
  response: ServerResponse,
  room: Room,
  folders: Folders,
  packs: SystemPacks,
): Promise<void> {
  const { status, headers, body } = await route(request, room, folders, packs).catch((error: unknown) =>
    error instanceof URIError ? refuse(400, "The address is malformed.") : refuse(500, "The request failed."),
  );
  const safety = { "cache-control": "no-cache", "x-content-type-options": "nosniff", "x-frame-options": "SAMEORIGIN" };
  response.writeHead(status, { ...safety, ...headers }).end(body);
}
