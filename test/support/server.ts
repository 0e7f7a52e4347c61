import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { GameName, Generation } from "../../practice/common/protocol.ts";
import type { Order } from "./server-child.ts";

const PROJECT = fileURLToPath(new URL("../../", import.meta.url));

export interface WorldOptions {
  /** A saved world to start from. It is copied, never changed. */
  from?: string;
  empty?: boolean;
  game?: GameName;
}

/** A process whose table has closed, for the next one to use. */
let spare: ChildProcess | undefined;

const isRunning = (child: ChildProcess) => child.exitCode === null && child.signalCode === null;

/** Between orders the child does not keep this process alive, and it ends when this one does. */
async function order(child: ChildProcess, message: Order): Promise<string> {
  child.ref();
  child.channel?.ref();
  try {
    return await new Promise((resolve, reject) => {
      const stopped = () => reject(new Error("The server stopped. Its reason is printed above."));
      child.once("exit", stopped).once("message", (url) => {
        child.off("exit", stopped);
        resolve(String(url));
      });
      child.send(message);
    });
  } finally {
    child.unref();
    child.channel?.unref();
  }
}

/** The practice table in a process of its own, with a temporary world. */
export class ServerProcess {
  readonly directory = mkdtempSync(join(tmpdir(), "practice-world-"));
  url = "";
  #child: ChildProcess | undefined;

  constructor(
    private readonly generation: Generation,
    readonly world: WorldOptions,
  ) {
    if (world.from) cpSync(world.from, this.directory, { recursive: true });
  }

  /** Takes a free port the first time, and the same one after that. */
  async start(): Promise<void> {
    const { empty = false, game = "range" } = this.world;
    const port = this.url ? Number(new URL(this.url).port) : 0;
    const options = { cwd: PROJECT, execArgv: ["--import", "tsx"] };
    this.#child = spare ?? fork("test/support/server-child.ts", options);
    spare = undefined;
    this.url = await order(this.#child, {
      open: { port, world: this.directory, generation: this.generation, game, empty },
    });
  }

  async kill(): Promise<void> {
    const child = this.#child;
    if (!child || !isRunning(child)) return;
    child.ref();
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  /** Closes the table as Ctrl+C would, which leaves the whole world in `world.json`. */
  async stop(): Promise<void> {
    const child = this.#child;
    if (!child || !isRunning(child)) return;
    await order(child, {});
    if (spare) await this.kill();
    else spare = child;
    this.#child = undefined;
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.directory, { recursive: true, force: true });
  }
}
