import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import type { TableOptions } from "../../practice/server/options.ts";
import { startTable, type Folders, type Table } from "../../practice/server/table.ts";
import type { Source } from "../../practice/common/objects.ts";
import type { Operation, Request, ServerMessage, Welcome } from "../../practice/common/protocol.ts";

const MANIFEST = {
  id: "tiny",
  title: "Tiny",
  version: "1.0.0",
  documentTypes: { Actor: { hero: { htmlFields: ["story"], gmOnlyFields: ["secret"] } }, Item: { gear: {} } },
};

export function tempFolder(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "practice-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A table that serves a system of two files. */
export async function tinyTable(options: Partial<TableOptions & Folders> = {}): Promise<Table> {
  const system = tempFolder({ "system.json": JSON.stringify(MANIFEST), "dist/main.js": "", "src/main.ts": "" });
  const table = await startTable({ port: 0, world: tempFolder(), system, build: tempFolder(), ...options });
  onTestFinished(() => table.close());
  return table;
}

/** A client that speaks the protocol and checks nothing itself. */
export class RawClient {
  readonly welcome: Promise<Welcome>;
  #lastId = 0;

  private constructor(
    readonly socket: WebSocket,
    readonly userId: string,
  ) {
    this.welcome = this.#next((message) => message.type === "welcome") as Promise<Welcome>;
  }

  static async connect({ url }: Table, name: string): Promise<RawClient> {
    const { users } = (await (await fetch(`${url}/api/status`)).json()) as { users: { id: string; name: string }[] };
    const { id } = users.find((user) => user.name === name)!;
    const client = new RawClient(new WebSocket(`${url}/socket?user=${id}`), id);
    await once(client.socket, "open");
    return client;
  }

  /** Connects, and leaves a new world empty. */
  static async join(table: Table, name: string): Promise<RawClient> {
    const client = await RawClient.connect(table, name);
    if ((await client.welcome).seed) await client.request({ type: "seeded" });
    return client;
  }

  #next(wanted: (message: ServerMessage) => boolean): Promise<ServerMessage> {
    return new Promise((resolve) => {
      const listen = (data: unknown) => {
        const message = JSON.parse(String(data)) as ServerMessage;
        if (!wanted(message)) return;
        this.socket.off("message", listen);
        resolve(message);
      };
      this.socket.on("message", listen);
    });
  }

  async request(request: Request): Promise<Operation[]> {
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ ...request, id }));
    const reply = await this.#next((message) => "id" in message && message.id === id);
    if (reply.type === "refused") throw new Error(reply.reason);
    return reply.type === "done" ? reply.operations : [];
  }

  /** Writes one record, and returns it as the server stored it. */
  async write(
    action: Operation["action"],
    documentName: Operation["documentName"],
    record: Source,
    more: Partial<Operation> = {},
  ): Promise<Source> {
    const operation = { action, documentName, parentUuid: null, records: [record], options: {}, ...more };
    return (await this.request({ type: "write", operation }))[0]!.records[0]!;
  }
}
