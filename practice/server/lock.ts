import { readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function holder(file: string, folder: string): number | undefined {
  try {
    const lock = JSON.parse(readFileSync(file, "utf8")) as { pid: number; folder: string };
    // A lock that was copied with its world, or whose server was killed, holds nothing. Signal 0 only asks.
    return lock.folder === folder && process.kill(lock.pid, 0) ? lock.pid : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps two servers from overwriting each other's saves. Returns the function that lets go. */
export function lockWorld(directory: string): () => void {
  const folder = realpathSync(directory);
  const file = join(folder, "lock");
  const pid = holder(file, folder);
  if (pid) throw new Error(`another table (process ${pid}) has it open. If it has not, delete ${file}`);
  writeFileSync(file, JSON.stringify({ pid: process.pid, folder }));
  return () => rmSync(file, { force: true });
}
