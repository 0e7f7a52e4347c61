import type { Draft, Entry } from "./entry.ts";
import { idOf, nonceOf, slotIdOf } from "./keys.ts";
import { Release, Reveal, Undo } from "./kinds.ts";
import type { Ledger } from "./ledger.ts";
import { currentHide } from "./visibility.ts";

/** An entry and the follow-ups that an undo takes with it. */
export function withFollowUps(ledger: Ledger, entry: Entry): Entry[] {
  return [entry, ...ledger.followUps(entry)];
}

export interface Blocker {
  ledger: Ledger;
  entry: Entry;
}

/** The entries that stay when a release or a reveal is undone, but whose effects go or wait again. */
function landedBy(ledger: Ledger, entry: Entry): Entry[] {
  if (Release.is(entry)) return [...entry.names, ...(entry.drops ?? [])].flatMap((key) => ledger.get(key) ?? []);
  return Reveal.is(entry) ? withFollowUps(ledger, ledger.root(entry)).filter(({ hide }) => hide?.mode === "blind") : [];
}

/** The live entries, here or on other actors, that need something this undo would take away. */
export function blockers(ledger: Ledger, entry: Entry, others: readonly Ledger[]): Blocker[] {
  const undone = withFollowUps(ledger, entry);
  const unlanded = landedBy(ledger, entry);
  const found = new Map<Entry, Ledger>();
  // A public follow-up blocks undoing a reveal, since it would follow a hidden roll.
  for (const later of Reveal.is(entry) ? ledger.followUps(ledger.root(entry)) : []) {
    if (!later.hide && !later.rider && !undone.includes(later)) found.set(later, ledger);
  }
  for (const needed of [...undone, ...unlanded]) {
    const release = unlanded.includes(needed) ? undefined : ledger.releaseOf(needed);
    for (const blocker of [
      ...ledger.needing(needed.key),
      ...ledger.needing(slotIdOf(needed)),
      ...(release ? [release] : []),
    ]) {
      if (!undone.includes(blocker) && !unlanded.includes(blocker)) found.set(blocker, ledger);
    }
    // Other actors' entries need the original, not a copy's inherited entry.
    if (!ledger.owns(needed) || unlanded.includes(needed)) continue;
    for (const other of others) {
      for (const blocker of [...other.needing(idOf(needed)), ...other.needing(slotIdOf(needed))]) {
        if (other.owns(blocker) && !undone.includes(blocker)) found.set(blocker, other);
      }
    }
  }
  return Array.from(found, ([blocker, where]) => ({ ledger: where, entry: blocker }));
}

export function draftUndo(ledger: Ledger, entry: Entry): Draft {
  return Undo.draft({
    slot: `undo-${nonceOf(entry)}`,
    target: entry.key,
    seats: withFollowUps(ledger, entry).map(slotIdOf),
    hide: Reveal.is(entry) ? ledger.root(entry).hide : currentHide(ledger, entry),
    rider: entry.rider,
  });
}
