import type { Draft, Entry } from "./entry.ts";
import { idOf, nonceOf, seatOf } from "./keys.ts";
import { Release, Reveal, Undo } from "./kinds.ts";
import type { Ledger } from "./ledger.ts";
import { hiding } from "./visibility.ts";

/** An entry and the follow-ups that an undo takes with it. */
export function falling(ledger: Ledger, entry: Entry): Entry[] {
  return [entry, ...ledger.followUps(entry)];
}

export interface Blocker {
  ledger: Ledger;
  entry: Entry;
}

/** The entries that stay when a release or a reveal is undone, but whose effects go or wait again. */
function landedBy(ledger: Ledger, entry: Entry): Entry[] {
  if (Release.is(entry)) return [...entry.names, ...(entry.drops ?? [])].flatMap((key) => ledger.get(key) ?? []);
  return Reveal.is(entry) ? falling(ledger, ledger.root(entry)).filter(({ hide }) => hide?.mode === "blind") : [];
}

/** The live entries, here or on other actors, that need something this undo would take away. */
export function blockers(ledger: Ledger, entry: Entry, others: readonly Ledger[]): Blocker[] {
  const fallen = falling(ledger, entry);
  const unlanded = landedBy(ledger, entry);
  const found = new Map<Entry, Ledger>();
  // What was done in the open cannot hang from a roll that is hidden again.
  for (const later of Reveal.is(entry) ? ledger.followUps(ledger.root(entry)) : []) {
    if (!later.hide && !later.rider && !fallen.includes(later)) found.set(later, ledger);
  }
  for (const needed of [...fallen, ...unlanded]) {
    const release = unlanded.includes(needed) ? undefined : ledger.releaseOf(needed);
    for (const blocker of [
      ...ledger.needing(needed.key),
      ...ledger.needing(seatOf(needed)),
      ...(release ? [release] : []),
    ]) {
      if (!fallen.includes(blocker) && !unlanded.includes(blocker)) found.set(blocker, ledger);
    }
    // What happened on a copy's original is no concern of the copy's.
    if (!ledger.owns(needed) || unlanded.includes(needed)) continue;
    for (const other of others) {
      for (const blocker of [...other.needing(idOf(needed)), ...other.needing(seatOf(needed))]) {
        if (other.owns(blocker) && !fallen.includes(blocker)) found.set(blocker, other);
      }
    }
  }
  return Array.from(found, ([blocker, where]) => ({ ledger: where, entry: blocker }));
}

export function draftUndo(ledger: Ledger, entry: Entry): Draft {
  return Undo.draft({
    slot: `undo-${nonceOf(entry)}`,
    target: entry.key,
    seats: falling(ledger, entry).map(seatOf),
    hide: Reveal.is(entry) ? ledger.root(entry).hide : hiding(ledger, entry),
    rider: entry.rider,
  });
}
