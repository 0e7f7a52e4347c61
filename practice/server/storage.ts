import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { reviveOperators } from "../common/operators.ts";
import type { Operation } from "../common/protocol.ts";
import { lockWorld } from "./lock.ts";
import { OperationSchema, SourceSchema } from "./messages.ts";
import { newWorld } from "./new-world.ts";
import { World } from "./world.ts";

const FORMAT = 1;
const SMALLEST_COMPACTION = 1 << 20;

const CollectionsSchema = v.record(v.string(), v.array(SourceSchema));
const SnapshotSchema = v.object({
  format: v.literal(FORMAT, "it was saved in a format that this version does not know"),
  sequence: v.number(),
  seeded: v.boolean(),
  collections: CollectionsSchema,
  packs: v.optional(v.record(v.string(), CollectionsSchema)),
});
const LineSchema = v.object({ sequence: v.number(), operations: v.array(OperationSchema) });

function journalError(line: number, fault: string, cause?: unknown): Error {
  const remedy = "To go on, keep a copy of the folder, then delete that line";
  const rest = "If it is refused again, delete every later line too, which loses the changes made from then on";
  return new Error(`line ${line} of journal.jsonl ${fault}. ${remedy}. ${rest}`, { cause });
}

function readLine(text: string, line: number): v.InferOutput<typeof LineSchema> {
  try {
    return v.parse(LineSchema, JSON.parse(text));
  } catch (cause) {
    throw journalError(line, text.trim() ? "is damaged" : "is blank", cause);
  }
}

/**
 * A world on disk: `world.json`, and a journal of the writes since. A write is in the journal before it is
 * acknowledged. The journal is folded in once it outgrows the snapshot, so a write's cost does not grow with the world.
 */
export class Storage {
  world = newWorld();
  readonly #snapshot: string;
  readonly #journal: string;
  #unlock: (() => void) | undefined;
  #sequence = 0;
  #snapshotSize = 0;
  #journalSize = 0;

  constructor(directory: string) {
    this.#snapshot = join(directory, "world.json");
    this.#journal = join(directory, "journal.jsonl");
    try {
      mkdirSync(directory, { recursive: true });
      this.#unlock = lockWorld(directory);
      if (existsSync(this.#snapshot)) this.#readSnapshot();
      if (existsSync(this.#journal)) this.#replayJournal();
      this.#compact();
    } catch (cause) {
      this.#unlock?.();
      throw new Error(`The world in ${directory} cannot be opened: ${(cause as Error).message}.`, { cause });
    }
  }

  commit(operations: Operation[]): void {
    // Seeding is saved whole or not at all, so that no world is left half filled.
    if (this.world.seeded) this.#append(operations);
    for (const operation of operations) this.world.apply(operation);
    if (this.#journalSize < Math.max(this.#snapshotSize, SMALLEST_COMPACTION)) return;
    try {
      this.#compact();
    } catch (error) {
      console.warn(`world.json could not be rewritten. The journal still holds every change. ${String(error)}`);
    }
  }

  finishSeeding(): void {
    this.#compact(true);
    this.world.seeded = true;
  }

  abandonSeeding(): void {
    this.#readSnapshot();
  }

  close(): void {
    if (this.world.seeded && this.#journalSize) this.#compact();
    this.#unlock?.();
  }

  #append(operations: Operation[]): void {
    const line = Buffer.from(`${JSON.stringify({ sequence: this.#sequence + 1, operations })}\n`);
    try {
      appendFileSync(this.#journal, line);
    } catch (error) {
      // A full disk may have taken part of the line, which would spoil the next one.
      truncateSync(this.#journal, this.#journalSize);
      throw error;
    }
    this.#sequence++;
    this.#journalSize += line.length;
  }

  #readSnapshot(): void {
    const { collections, packs, seeded, sequence } = v.parse(
      SnapshotSchema,
      JSON.parse(readFileSync(this.#snapshot, "utf8")),
    );
    this.world = new World(collections, seeded, packs);
    this.#sequence = sequence;
  }

  #replayJournal(): void {
    // What follows the last newline was cut short by a crash, and so was never acknowledged.
    for (const [index, text] of readFileSync(this.#journal, "utf8").split("\n").slice(0, -1).entries()) {
      const { sequence, operations } = readLine(text, index + 1);
      if (sequence <= this.#sequence) continue;
      if (sequence !== ++this.#sequence)
        throw journalError(index + 1, "does not follow on from what is saved before it");
      for (const operation of operations) {
        if (operation.action === "update") operation.records.forEach(reviveOperators);
        this.world.apply(operation);
      }
    }
  }

  #compact(seeded = this.world.seeded): void {
    const text = JSON.stringify(
      {
        format: FORMAT,
        sequence: this.#sequence,
        seeded,
        collections: this.world.collections(),
        packs: this.world.packs(),
      },
      null,
      2,
    );
    writeFileSync(`${this.#snapshot}.new`, `${text}\n`, { flush: true });
    renameSync(`${this.#snapshot}.new`, this.#snapshot);
    writeFileSync(this.#journal, "");
    [this.#snapshotSize, this.#journalSize] = [text.length, 0];
  }
}
