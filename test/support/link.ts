import {
  UNKNOWN_USER,
  type ClientMessage,
  type Operation,
  type ServerMessage,
} from "../../practice/common/protocol.ts";

/** The client's end of a connection, as Playwright's `WebSocketRoute` gives it. */
export interface ClientEnd {
  send(text: string): void;
  close(options?: { code?: number }): Promise<void>;
  onMessage(handler: (data: string | Buffer) => void): void;
  onClose(handler: () => void): void;
}

/** The server's end, as the package `ws` gives it. */
export interface ServerEnd {
  send(text: string): void;
  close(): void;
  on(event: "message" | "error", handler: (data: unknown) => void): unknown;
  on(event: "close", handler: (code?: number) => void): unknown;
}

interface Cut {
  remaining: number;
  when: "before" | "after";
  done(): void;
}

/** Runs steps in order, each no sooner than its delay. */
function delayLine(): (delay: number, step: () => void) => void {
  let last = Promise.resolve();
  return (delay, step) => {
    const due = delay ? new Promise((resolve) => setTimeout(resolve, delay)) : undefined;
    last = last.then(() => due).then(step);
  };
}

/** One page's connection, relayed through the test so that faults need nothing from the server. */
export class Link {
  /** Every write that the page has sent since it joined, whether or not it arrived. */
  readonly writes: Operation[] = [];
  /** Milliseconds added to each round trip. A broadcast is delayed by half of it. */
  latency = 0;
  /** While true the page hears nothing of other clients' writes, but still gets answers to its own. */
  dropBroadcasts = false;
  #cut: Cut | undefined;
  #offline = false;
  #sever: (() => void) | undefined;

  /**
   * Cuts the connection at the page's `nth` write from now, before or after the server applies it. Either way the page
   * gets no answer, and then reconnects by itself. Resolves at the cut.
   */
  cutAtWrite(nth: number, when: "before" | "after"): Promise<void> {
    return new Promise((done) => (this.#cut = { remaining: nth, when, done }));
  }

  /** Cuts the connection and keeps it cut until `restore`. */
  disconnect(): void {
    this.#offline = true;
    this.#sever?.();
  }

  /** Ends every fault. A page catches up on what it missed only when it reconnects or reloads. */
  restore(): void {
    [this.latency, this.dropBroadcasts, this.#offline, this.#cut] = [0, false, false, undefined];
  }

  relay(page: ClientEnd, connect: () => ServerEnd): void {
    if (this.#offline) return void page.close();
    const server = connect();
    const [up, down] = [delayLine(), delayLine()];
    let open = true;
    let fatal: { id: number; cut: Cut } | undefined;
    const sever = (code?: number): void => {
      if (!open) return;
      open = false;
      server.close();
      page.close(code === UNKNOWN_USER ? { code } : {}).catch(() => {});
      fatal?.cut.done();
    };
    this.#sever = sever;

    page.onMessage((data) => {
      const message = JSON.parse(String(data)) as ClientMessage;
      if (message.type === "write") this.writes.push(message.operation);
      if (fatal) return;
      if (message.type === "write" && this.#cut && --this.#cut.remaining === 0) {
        [fatal, this.#cut] = [{ id: message.id, cut: this.#cut }, undefined];
      }
      const lost = fatal?.cut.when === "before";
      up(this.latency / 2, () => (lost ? sever() : open && server.send(String(data))));
    });
    server.on("message", (data) => {
      const text = String(data);
      const message = JSON.parse(text) as ServerMessage;
      if (message.type === "broadcast" && this.dropBroadcasts) return;
      const lost = "id" in message && message.id === fatal?.id;
      down(this.latency / 2, () => (lost ? sever() : open && page.send(text)));
    });
    page.onClose(() => sever());
    server.on("error", () => sever());
    server.on("close", (code) => down(0, () => sever(code)));
  }
}
