import { inOrder, type Entry } from "../../rules/ledger/entry.ts";
import { idOf, referencesOf, slotIdOf, splitId } from "../../rules/ledger/keys.ts";
import { Release, releasedKeys } from "../../rules/ledger/kinds.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { noteRead, unrecorded, WHOLE_LEDGER } from "../../rules/ledger/reads.ts";
import { withFollowUps } from "../../rules/ledger/undo.ts";
import type { OpenRules } from "../entry-type.ts";
import { entryTypeOf } from "../registry.ts";
import { actorAt, allActors, ledgerAt, ledgerOf } from "./actors.ts";
import { announceChanges, onLedgerChange } from "./ledger-changes.ts";
import { isOrphan } from "./orphans.ts";
import type { AnyActor, Located } from "./types.ts";

// The index of what may still be open on each actor, so that the board never reads a whole ledger twice.

interface OpenIndex {
  open: Set<Entry>;
  /** The entries to test again before the next read. */
  touched: Set<Entry>;
}

const indexes = new Map<string, OpenIndex>();

/** Whether this is a blind roll that waits for a GM to reveal it. */
export function isUnrevealed({ ledger, entry }: Located): boolean {
  return entry.hide?.mode === "blind" && !!entryTypeOf(entry).roll && !ledger.revealOf(entry);
}

function mayBeOpen(found: Located): boolean {
  const { ledger, entry } = found;
  if (!ledger.owns(entry)) return false;
  return !!entryTypeOf(entry).open?.maybe(found) || isUnrevealed(found) || isOrphan(found);
}

/** The rules of a kind that is open for just as long as `maybe` holds. */
export function openWhile<Own extends Entry>(
  maybe: (found: Located<Own>) => boolean,
  fate: "stays" | "mayLapse",
): OpenRules<Own> {
  return { maybe, atClose: (found) => (maybe(found) ? fate : undefined) };
}

/** The entry at an id, or the one that holds a slot id. */
export function referredTo(id: string): Located | undefined {
  const { on, key } = splitId(id);
  const actor = actorAt(on);
  const ledger = actor && ledgerOf(actor);
  const entry = ledger?.get(key) ?? ledger?.inSlot(key);
  return actor && ledger && entry && { actor, ledger, entry };
}

/** The entries in a ledger that answer, need or release this one. */
function answersTo(entry: Entry, ledger: Ledger): Set<Entry> {
  const answers = [idOf(entry), slotIdOf(entry)].flatMap((id) => [...ledger.about(id), ...ledger.needing(id)]);
  return new Set(answers.concat(ledger.releaseOf(entry) ?? []));
}

/** Marks for testing everything that a changed entry may open or close: its own action, those that it names, and their answers. */
function touch(ledger: Ledger, changed: Entry, all: readonly Ledger[]): void {
  const action = (where: Ledger, entry: Entry): Entry[] => [entry, ...withFollowUps(where, where.root(entry))];
  const named = [...(changed.needs ?? []), ...(Release.is(changed) ? releasedKeys(changed) : [])];
  const own = [changed, ...named.flatMap((key) => ledger.get(key) ?? [])].flatMap((entry) => action(ledger, entry));
  const elsewhere = own.flatMap(referencesOf).flatMap((id) => referredTo(id) ?? []);
  for (const entry of [...own, ...elsewhere.flatMap((found) => action(found.ledger, found.entry))]) {
    indexes.get(entry.on)?.touched.add(entry);
    for (const other of all) for (const answer of answersTo(entry, other)) indexes.get(other.uuid)?.touched.add(answer);
  }
}

/** Past this many changed entries, as after an import, it is quicker to start again. */
const MOST_TOUCHED = 200;

onLedgerChange(({ ledger, before, appended }) => {
  if (!indexes.size) return;
  const changed =
    appended ??
    ledger.entries.filter((entry) => !before?.get(entry.key) || before.standing(entry) !== ledger.standing(entry));
  const lostSome = !appended && before?.entries.some((entry) => ledger.get(entry.key) !== entry);
  if (lostSome || changed.length > MOST_TOUCHED) return indexes.clear();
  const all = changed.length ? allActors().map(ledgerOf) : [];
  for (const entry of changed) touch(ledger, entry, all);
});

/** An actor's own live entries of which more may come, in order. A caller still tests each for what it wants. */
export function openEntries(actor: AnyActor): Entry[] {
  const open = unrecorded(() => updatedIndex(actor));
  noteRead(actor.uuid, WHOLE_LEDGER);
  return [...open].sort(inOrder);
}

/** As `openEntries`, each with its actor and ledger. */
export function openOn(actor: AnyActor): Located[] {
  const ledger = ledgerOf(actor);
  return openEntries(actor).map((entry) => ({ actor, ledger, entry }));
}

function updatedIndex(actor: AnyActor): Set<Entry> {
  announceChanges(ledgerAt);
  const ledger = ledgerOf(actor);
  const isOpen = (entry: Entry): boolean => mayBeOpen({ actor, ledger, entry });
  const index = indexes.get(actor.uuid);
  if (!index) {
    const open = new Set(ledger.live.filter(isOpen));
    // An actor in a compendium announces no changes.
    if (!actor.pack) indexes.set(actor.uuid, { open, touched: new Set() });
    return open;
  }
  for (const entry of index.touched) {
    if (ledger.isLive(entry) && isOpen(entry)) index.open.add(entry);
    else index.open.delete(entry);
  }
  index.touched.clear();
  return index.open;
}

/** An actor's effects whose cause has died. */
export function orphansOn(actor: AnyActor): Located[] {
  return openOn(actor).filter(isOrphan);
}

/** The orphans that this entry or its follow-ups caused, on any actor. */
export function orphansOf(cause: Entry): Located[] {
  return allActors().flatMap((actor) => {
    const ledger = ledgerOf(actor);
    return Array.from(answersTo(cause, ledger), (entry) => ({ actor, ledger, entry })).filter(isOrphan);
  });
}
