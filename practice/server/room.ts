import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { Source } from "../common/objects.ts";
import { USER_ROLES } from "../common/permissions.ts";
import {
  UNKNOWN_USER,
  type ClientMessage,
  type Generation,
  type Manifest,
  type Outcome,
  type Read,
  type ServerMessage,
} from "../common/protocol.ts";
import { readMessage } from "./messages.ts";
import type { TableOptions } from "./options.ts";
import { isOwnRequest } from "./origin.ts";
import { planWrite } from "./plan.ts";
import type { Storage } from "./storage.ts";

/** What the room needs of a WebSocket. */
export interface Socket {
  on(event: "message" | "close" | "error", listener: (data: unknown) => void): unknown;
  removeAllListeners(event: string): unknown;
  send(text: string): void;
  close(code?: number, reason?: string): void;
  terminate(): void;
}

export type Store = Pick<Storage, "world" | "commit" | "finishSeeding" | "abandonSeeding">;

interface Client {
  socket: Socket;
  userId: string;
  welcomed: boolean;
}

/** The connected clients. Each message is handled to its end before the next, so writes happen one at a time. */
export class Room {
  readonly generation: Generation;
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #clients = new Set<Client>();
  /** The client that is filling a new world. Everyone else waits for it. */
  #seeder: Client | undefined;

  constructor(
    private readonly storage: Store,
    readonly manifest: Manifest,
    private readonly options: Pick<TableOptions, "generation" | "game" | "empty">,
  ) {
    this.generation = options.generation;
  }

  get #title(): string {
    return `${this.manifest.title} practice table`;
  }

  get #activeUsers(): string[] {
    return [...new Set([...this.#clients].map(({ userId }) => userId))];
  }

  findUser(id: string): Source | undefined {
    return this.storage.world.get("User", id);
  }

  status(): Source {
    const active = this.#activeUsers;
    const users = this.storage.world.all("User").map(({ _id: id, name, role, color }) => {
      return { id, name, role, color, active: active.includes(String(id)) };
    });
    return { title: this.#title, generation: this.generation, users };
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [path, query] = (request.url ?? "").split("?");
    if (!isOwnRequest(request) || path !== "/socket") {
      stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }
    const userId = new URLSearchParams(query).get("user") ?? "";
    this.#server.handleUpgrade(request, stream, head, (socket) => this.connect(socket, userId));
  }

  connect(socket: Socket, userId: string): void {
    socket.on("error", () => socket.terminate());
    if (!this.findUser(userId)) return socket.close(UNKNOWN_USER);
    const client = { socket, userId, welcomed: false };
    this.#clients.add(client);
    socket.on("message", (data) => this.#receive(client, String(data)));
    socket.on("close", () => this.#leave(client));
    this.#admit();
  }

  close(): void {
    for (const { socket } of this.#clients) {
      for (const event of ["message", "close"]) socket.removeAllListeners(event);
      socket.terminate();
    }
    this.#clients.clear();
  }

  #send(clients: Client[], message: ServerMessage): void {
    const text = clients.length ? JSON.stringify(message) : "";
    for (const { socket } of clients) socket.send(text);
  }

  #audience(except?: Client): Client[] {
    return [...this.#clients].filter((client) => client.welcomed && client !== except);
  }

  #admit(): void {
    const { generation, manifest } = this;
    const { world } = this.storage;
    const activeUsers = this.#activeUsers;
    this.#send(this.#audience(), { type: "presence", activeUsers });
    for (const client of this.#clients) {
      if (client.welcomed || this.#seeder) continue;
      client.welcomed = true;
      if (!world.seeded) this.#seeder = client;
      const seed = world.seeded ? null : { game: this.options.game, empty: this.options.empty };
      const collections = world.collections();
      this.#send([client], {
        type: "welcome",
        generation,
        title: this.#title,
        manifest,
        collections,
        packs: world.packIndexes(),
        activeUsers,
        seed,
      });
    }
  }

  #leave(client: Client): void {
    this.#clients.delete(client);
    if (client === this.#seeder) {
      this.#seeder = undefined;
      this.storage.abandonSeeding();
    }
    this.#admit();
  }

  #receive(client: Client, text: string): void {
    const message = readMessage(text);
    if (!message || !client.welcomed) return client.socket.close(1008, "Unreadable message");
    let outcome: Outcome;
    try {
      if (message.type === "read")
        return this.#send([client], { type: "found", id: message.id, records: this.storage.world.read(message) });
      outcome = this.#perform(client, message);
    } catch (error) {
      return this.#send([client], { type: "refused", id: message.id, reason: (error as Error).message });
    }
    this.#send([client], { type: "done", id: message.id, ...outcome });
    if (message.type === "seeded") return this.#admit();
    this.#send(this.#audience(client), { type: "broadcast", ...outcome });
    for (const { socket, userId } of this.#clients) if (!this.findUser(userId)) socket.close(UNKNOWN_USER);
  }

  #perform(client: Client, message: Exclude<ClientMessage, Read>): Outcome {
    const { world } = this.storage;
    const seeding = client === this.#seeder;
    const user = seeding
      ? world.all("User").find(({ role }) => role === USER_ROLES.GAMEMASTER)
      : this.findUser(client.userId);
    if (!user) throw new Error("This user no longer exists.");
    if (message.type === "seeded") {
      if (!seeding) throw new Error("This world is already filled.");
      this.storage.finishSeeding();
      this.#seeder = undefined;
      return { userId: client.userId, operations: [] };
    }
    const operations = planWrite(message.operation, {
      world,
      user,
      manifest: this.manifest,
      generation: this.generation,
    });
    this.storage.commit(operations);
    return { userId: String(user._id), operations };
  }
}
