import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Manifest } from "../common/protocol.ts";
import { handleRequest } from "./http.ts";
import { DEFAULTS, type TableOptions } from "./options.ts";
import { Room } from "./room.ts";
import { Storage } from "./storage.ts";
import { SystemPacks } from "./system-packs.ts";

const PROJECT = fileURLToPath(new URL("../../", import.meta.url));

export interface Folders {
  /** Holds `system.json`. */
  system: string;
  /** Holds the built client. */
  build: string;
  /** Nothing is rebuilt while the table runs, so a browser may keep every file. */
  unchanging?: boolean;
}

export interface Table {
  url: string;
  close(): Promise<void>;
}

function listen(server: Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once("error", (error: NodeJS.ErrnoException) => {
      const reason = error.code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${error.code})`;
      reject(new Error(`Port ${port} ${reason}. Choose another with --port.`));
    });
    server.listen(port, "127.0.0.1", () => resolve((server.address() as AddressInfo).port));
  });
}

/** Tables of one process may share the packs that they have `read`. */
export async function startTable(given: Partial<TableOptions & Folders> = {}, read?: SystemPacks): Promise<Table> {
  const options = { ...DEFAULTS, system: PROJECT, build: join(PROJECT, "build/practice"), ...given };
  const manifest = JSON.parse(readFileSync(join(options.system, "system.json"), "utf8")) as Manifest;
  const server = createServer();
  const port = await listen(server, options.port);
  try {
    const storage = new Storage(options.world);
    const room = new Room(storage, manifest, options);
    const packs = read ?? new SystemPacks(options.system, manifest);
    server.on("request", (request, response) => void handleRequest(request, response, room, options, packs));
    server.on("upgrade", (request, socket, head) => room.upgrade(request, socket, head));
    const close = async (): Promise<void> => {
      room.close();
      storage.close();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    };
    return { url: `http://127.0.0.1:${port}`, close };
  } catch (error) {
    server.close();
    throw error;
  }
}
