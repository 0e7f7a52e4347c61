import { inOrder, type Entry } from "./entry.ts";
import { slotIdOf, splitId } from "./keys.ts";
import { Release, Undo } from "./kinds.ts";

/** A rival lost its slot to another entry, or follows up one that did. It counts for nothing and is never shown. */
export type Standing = "live" | "undone" | "rival";

/** The result of `judgeStandings`. The actor's own slots are keyed by name, and inherited ones by slot id. */
export interface Standings {
  /** Who took each slot, even if it has since been undone. */
  readonly holders: ReadonlyMap<string, Entry>;
  readonly dead: ReadonlySet<string>;
  /** Every entry that is not live. */
  readonly notLive: ReadonlyMap<Entry, Standing>;
}

/** Decides which entries are live. It depends on the set of entries alone, so arrival order cannot matter. */
export function judgeStandings(
  uuid: string,
  ordered: readonly Entry[],
  entries: ReadonlyMap<string, Entry>,
): Standings {
  // Building a slot id for every entry would be most of the work of reading a ledger.
  const slotOf = (entry: Entry): string => (entry.on === uuid ? entry.slot : slotIdOf(entry));
  const undoneSlots = ordered
    .filter(Undo.is)
    .map(({ seats }) => seats.map((slotId) => (splitId(slotId).on === uuid ? splitId(slotId).key : slotId)));
  const aimedAt = new Set(undoneSlots.flat());

  // Among rival releases the earlier plan's stands, however late it was written.
  const releases = new Map<string, Release>();
  for (const release of ordered.filter(Release.is)) {
    const rival = releases.get(slotOf(release));
    if (!rival || inOrder(release.plan ?? release, rival.plan ?? rival) < 0) releases.set(slotOf(release), release);
  }

  // An entry that a live release names stays live: an undo of its slot changes nothing, even for its follow-ups.
  const holders = new Map<string, Entry>(releases);
  const pinned = new Set<string>();
  for (const [place, { names }] of releases) {
    for (const named of aimedAt.has(place) ? [] : names.flatMap((key) => entries.get(key) ?? [])) {
      if (holders.has(slotOf(named))) continue;
      holders.set(slotOf(named), named);
      pinned.add(slotOf(named));
    }
  }
  const dead = new Set(undoneSlots.filter((places) => !places.some((place) => pinned.has(place))).flat());

  const notLive = new Map<Entry, Standing>();
  const parentOf = (entry: Entry): Standing => {
    if (entry.of === undefined) return "live";
    const parent = entries.get(entry.of);
    return parent && inOrder(parent, entry) < 0 ? (notLive.get(parent) ?? "live") : "rival";
  };
  for (const entry of ordered) {
    const place = slotOf(entry);
    const holder = holders.get(place);
    if (holder === entry && pinned.has(place)) continue;
    let standing = holder && holder !== entry ? "rival" : parentOf(entry);
    if (standing !== "rival" && dead.has(place)) standing = "undone";
    // A follow-up that is undone only because its parent is leaves its slot free.
    if (standing === "live" || (standing === "undone" && dead.has(place))) holders.set(place, entry);
    if (standing !== "live") notLive.set(entry, standing);
  }
  return { holders, dead, notLive };
}
