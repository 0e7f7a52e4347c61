import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { GameName, Generation } from "../../practice/common/protocol.ts";

const PROJECT = fileURLToPath(new URL("../../", import.meta.url));

export interface WorldOptions {
  /** A saved world to start from. It is copied, never changed. */
  from?: string;
  empty?: boolean;
  game?: GameName;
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
    const { empty, game = "range" } = this.world;
    const port = this.url ? new URL(this.url).port : "0";
    const flags = ["--port", port, "--world", this.directory, "--generation", String(this.generation), "--game", game];
    const args = ["--import", "tsx", "practice/server/cli.ts", ...flags, ...(empty ? ["--empty"] : [])];
    const child = (this.#child = spawn(process.execPath, args, { cwd: PROJECT }));
    let output = "";
    this.url = await new Promise((resolve, reject) => {
      child.stderr.on("data", (chunk) => (output += chunk));
      child.stdout.on("data", (chunk) => {
        const url = /(http:\S+)\s/.exec((output += chunk))?.[1];
        if (url) resolve(url);
      });
      child.once("error", reject).once("close", () => reject(new Error(`The server stopped:\n${output}`)));
    });
  }

  async kill(): Promise<void> {
    const child = this.#child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.directory, { recursive: true, force: true });
  }
}
