// Records what some work read from ledgers, so that it need only be done again when one of those things changes.

/** By each ledger's UUID, the keys, slots, kinds, rounds and ids that were looked up in it. */
export type Reads = Map<string, Set<string>>;

/** Stands for a read that any new entry may change. */
export const WHOLE_LEDGER = "*";

let recording: Reads | undefined;

export function noteRead(uuid: string, subject: string): void {
  if (recording) recording.set(uuid, (recording.get(uuid) ?? new Set<string>()).add(subject));
}

/** Runs work whose reads are no part of what is being recorded. */
export function unrecorded<Result>(work: () => Result): Result {
  const outer = recording;
  recording = undefined;
  try {
    return work();
  } finally {
    recording = outer;
  }
}

export function recordReads<Result>(work: () => Result): [Result, Reads] {
  const [outer, reads] = [recording, new Map()];
  recording = reads;
  try {
    return [work(), reads];
  } finally {
    recording = outer;
  }
}
