import type { Entry } from "../ledger/entry.ts";
import { idOf, isTokenUuid, referencesOf, slotIdOf } from "../ledger/keys.ts";
import { Checkpoint, Undo } from "../ledger/kinds.ts";
import { tooLateFor } from "../ledger/late.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { groupEntries } from "./groups.ts";

/** A ledger, split by closing an episode. */
export interface Cut {
  ledger: Ledger;
  /** The entries that stay in it. */
  carried: Set<Entry>;
  /** The groups of entries that go to the archive, oldest first. */
  leaving: Entry[][];
  /** What else goes, and counts for nothing: clicks that came after an earlier close, lost claims, and earlier checkpoints. */
  spent: Entry[];
  /** The keys of those, now or at an earlier close, that an entry which stays has as its cause. */
  deadCauses: string[];
}

/**
 * Builds the test for an undo or a rival that failed only because the checkpoint counts the entry that it was aimed at.
 * The archive has no checkpoint, so there it would seem to have won.
 */
function lostToCounted(ledger: Ledger): (entry: Entry) => boolean {
  const counted = Object.keys(ledger.checkpoint?.counted ?? {}).flatMap((key) => ledger.get(key) ?? []);
  const slots = new Set(counted.filter((entry) => ledger.isLive(entry)).map(slotIdOf));
  if (!slots.size) return () => false;
  return (entry) =>
    Undo.is(entry)
      ? entry.seats.some((slot) => slots.has(slot))
      : ledger.standing(entry) === "rival" && slots.has(slotIdOf(entry));
}

/**
 * Decides what carries over. The `open` entries stay with their groups, and so does every answer to what stays, on any
 * actor. Those of `withCauses` keep what they answer too.
 */
export function cutLedgers(ledgers: readonly Ledger[], open: Iterable<Entry>, withCauses: Iterable<Entry>): Cut[] {
  const groupOf = new Map<string, Entry[]>();
  const answers = new Map<string, Entry[][]>();
  const split = ledgers.map((ledger) => {
    const isLate = tooLateFor(ledger.checkpoint);
    const hasLost = lostToCounted(ledger);
    const isSpent = (entry: Entry): boolean => Checkpoint.is(entry) || isLate(entry) || hasLost(entry);
    const groups = groupEntries(ledger.entries.filter((entry) => !isSpent(entry)));
    for (const group of groups) {
      for (const entry of group.filter((each) => ledger.owns(each))) {
        groupOf.set(idOf(entry), group).set(slotIdOf(entry), group);
        for (const id of referencesOf(entry)) {
          if (!answers.get(id)?.push(group)) answers.set(id, [group]);
        }
      }
    }
    return { ledger, groups, spent: ledger.entries.filter(isSpent) };
  });

  const ids = [...Array.from(open, idOf), ...[...withCauses].flatMap((entry) => [idOf(entry), ...referencesOf(entry)])];
  const kept = new Set(ids.map((id) => groupOf.get(id)).filter((group) => group !== undefined));
  for (const group of kept) {
    for (const id of group.flatMap((entry) => [idOf(entry), slotIdOf(entry)]))
      for (const answer of answers.get(id) ?? []) kept.add(answer);
  }

  const wanted = new Set(ids);
  return split.map(({ ledger, groups, spent }) => {
    // A token with a checkpoint of its own no longer reads what it inherits.
    const stays = (entry: Entry): boolean => ledger.owns(entry) || !isTokenUuid(ledger.uuid);
    const leaving = groups.map((group) => (kept.has(group) ? group.filter((entry) => !stays(entry)) : group));
    const carried = new Set(groups.flatMap((group) => (kept.has(group) ? group.filter(stays) : [])));
    // The archive does not judge claims again, so those that lost are set apart.
    const hasLost = ({ key }: Entry): boolean => ledger.claims.lost.has(key);
    const rest = leaving.map((group) => group.filter((entry) => !hasLost(entry))).filter(({ length }) => length);
    const dead = [...(ledger.checkpoint?.deadCauses ?? []), ...spent.map(({ key }) => key)];
    const deadCauses = dead.filter((key) => wanted.has(idOf({ on: ledger.uuid, key })));
    return { ledger, carried, leaving: rest, spent: [...spent, ...leaving.flat().filter(hasLost)], deadCauses };
  });
}
