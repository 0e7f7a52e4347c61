// A WebSocket connection with no network: client, Link, room.
import { EventEmitter } from "node:events";
import type { Room, Socket } from "../../../practice/server/room.ts";
import type { ClientEnd, Link, ServerEnd } from "../link.ts";

/** The room hears a message only on the next turn of the event loop, so writes that start together cross. */
function dial(room: () => Room, userId: string): ServerEnd {
  const [near, far] = [new EventEmitter(), new EventEmitter()];
  let open = true;
  const close = (code?: number) => {
    if (open) setImmediate(() => [near, far].forEach((end) => end.emit("close", code)));
    open = false;
  };
  const send = (text: string) => void (open && near.emit("message", text));
  const socket: Socket = Object.assign(far, { send, close, terminate: close });
  setImmediate(() => open && room().connect(socket, userId));
  return Object.assign(near, { close, send: (text: string) => void setImmediate(() => far.emit("message", text)) });
}

/** As much of the browser's `WebSocket` as the practice table's client uses. */
export function socketClass(link: Link, room: () => Room) {
  return class extends EventTarget {
    readonly #relay = new EventEmitter();

    constructor(address: string) {
      super();
      const end: ClientEnd = {
        send: (data) => this.dispatchEvent(new MessageEvent("message", { data })),
        close: async ({ code } = {}) =>
          queueMicrotask(() => this.dispatchEvent(Object.assign(new Event("close"), { code }))),
        onMessage: (handler) => this.#relay.on("message", handler),
        onClose: (handler) => this.#relay.on("close", handler),
      };
      link.relay(end, () => dial(room, new URL(address).searchParams.get("user") ?? ""));
    }

    send(text: string) {
      this.#relay.emit("message", text);
    }

    close() {
      this.#relay.emit("close");
    }
  };
}
