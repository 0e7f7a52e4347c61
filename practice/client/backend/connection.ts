import type { Source } from "../../common/objects.ts";
import {
  UNKNOWN_USER,
  type Outcome,
  type Read,
  type Request,
  type ServerMessage,
  type Welcome,
} from "../../common/protocol.ts";
import type { Document } from "../documents/document.ts";

export interface Listener {
  welcome(message: Welcome): void;
  /** Applies a write, and returns the documents that its first operation touched. */
  outcome(outcome: Outcome): Document[];
  presence(activeUsers: string[]): void;
  lost(): void;
}

interface Pending {
  resolve(answer: Document[] | Source[]): void;
  reject(error: Error): void;
}

const RETRY_MS = { first: 100, longest: 2000 };

/** The socket to the server. It reconnects by itself and never repeats a write. */
class Connection {
  connected = false;
  #socket: WebSocket | undefined;
  #listener: Listener | undefined;
  #backlog: ServerMessage[] = [];
  #pending = new Map<number, Pending>();
  #lastId = 0;
  #retry = RETRY_MS.first;
  #closed = false;

  /** Resolves with the world. Whatever arrives after that waits for `listen`. */
  open(userId: string): Promise<Welcome> {
    return new Promise((resolve) => this.#connect(userId, resolve));
  }

  listen(listener: Listener): void {
    this.#listener = listener;
    for (const message of this.#backlog.splice(0)) this.#receive(message);
  }

  close(): void {
    this.#closed = true;
    this.#socket?.close();
  }

  request(request: Read): Promise<Source[]>;
  request(request: Exclude<Request, Read>): Promise<Document[]>;
  request(request: Request): Promise<Document[] | Source[]> {
    return new Promise((resolve, reject) => {
      if (!this.connected) throw new Error("There is no connection to the server, so nothing was saved.");
      this.#socket?.send(JSON.stringify({ ...request, id: ++this.#lastId }));
      this.#pending.set(this.#lastId, { resolve, reject });
    });
  }

  #connect(userId: string, onFirstWelcome?: (message: Welcome) => void): void {
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket?user=${encodeURIComponent(userId)}`));
    let first = onFirstWelcome;
    socket.addEventListener("message", (event) => {
      const message = JSON.parse(event.data as string) as ServerMessage;
      if (message.type === "welcome") [this.connected, this.#retry] = [true, RETRY_MS.first];
      if (message.type === "welcome" && first) first(message);
      else this.#receive(message);
      if (message.type === "welcome") first = undefined;
    });
    socket.addEventListener("close", ({ code }) => {
      if (code === UNKNOWN_USER) return location.assign("/join");
      this.#dropped();
      if (!this.#closed) setTimeout(() => this.#connect(userId, first), this.#retry);
      this.#retry = Math.min(this.#retry * 1.5, RETRY_MS.longest);
    });
  }

  #dropped(): void {
    if (this.connected && !this.#closed) this.#listener?.lost();
    this.connected = false;
    for (const { reject } of this.#pending.values()) {
      reject(new Error("The connection to the server was lost before it confirmed the change."));
    }
    this.#pending.clear();
  }

  #receive(message: ServerMessage): void {
    const listener = this.#listener;
    if (!listener) this.#backlog.push(message);
    else if (message.type === "welcome") listener.welcome(message);
    else if (message.type === "presence") listener.presence(message.activeUsers);
    else if (message.type === "broadcast") listener.outcome(message);
    else {
      const pending = this.#pending.get(message.id);
      this.#pending.delete(message.id);
      if (message.type === "refused") pending?.reject(new Error(message.reason));
      else if (message.type === "found") pending?.resolve(message.records);
      else pending?.resolve(listener.outcome(message));
    }
  }
}

export const connection = new Connection();
