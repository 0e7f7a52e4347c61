import { LIMITS } from "../input.ts";
import { refuse } from "../refusal.ts";
import { FORMAT, type Draft, type Entry } from "./entry.ts";
import { Checkpoint, Episode } from "./kinds.ts";
import type { Ledger } from "./ledger.ts";
import { toRows } from "./rows.ts";

/** What the rules cannot know: who is writing, when, and a fresh string of letters and digits. */
export interface Writer {
  user: string;
  now: number;
  nonce: string;
}

/** Gives a draft its key and its place in the order, and returns it with the string to store. */
export function stamp(ledger: Ledger, draft: Draft, writer: Writer): { entry: Entry; json: string } {
  // Closing an episode is the cure for a full ledger.
  const isCure = draft.kind === Checkpoint.name || draft.kind === Episode.name;
  if (ledger.entries.length >= LIMITS.entries && !isCure) refuse("ledgerFull", { max: LIMITS.entries });
  const { topic, slot, rows = {}, ...fields } = draft;
  const key = `${slot ?? (topic ? ledger.slotFor(topic) : writer.nonce)}~${writer.nonce}`;
  const at = Math.max(writer.now, (ledger.entries.at(-1)?.at ?? 0) + 1);
  const stored = { v: FORMAT, at, on: ledger.uuid, by: writer.user, ...toRows(fields, rows) };
  const json = JSON.stringify(stored, (name, value) =>
    (name === "effects" || name === "needs") && value?.length === 0 ? undefined : value,
  );
  const entry = ledger.read(key, json);
  // Nothing is written that could not be read back.
  if ("fault" in entry) refuse("unwritable", { kind: draft.kind });
  return { entry, json };
}

/** The first of a numbered series of topics that nothing holds. Two tabs get the same answer. */
export function firstFreeTopic(ledger: Ledger, stem: string): string {
  let index = 0;
  while (ledger.inSlot(ledger.slotFor(`${stem}-${index}`))) index++;
  return `${stem}-${index}`;
}
