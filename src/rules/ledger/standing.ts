import { inOrder, type Entry } from "./entry.ts";
import { seatOf } from "./keys.ts";
import { Release, Undo } from "./kinds.ts";

/** A rival lost its slot to another entry, or follows up one that did. It counts for nothing and is never shown. */
export type Standing = "live" | "undone" | "rival";

export interface Standings {
  readonly byKey: ReadonlyMap<string, Standing>;
  readonly deadSeats: ReadonlySet<string>;
}

/** Decides which entries stand. It depends on the set of entries alone, so arrival order cannot matter. */
export function judgeStandings(ordered: readonly Entry[], entries: ReadonlyMap<string, Entry>): Standings {
  const tombstones = ordered.filter(Undo.is);
  const aimedAt = new Set(tombstones.flatMap(({ seats }) => seats));
  const holders = standingReleases(ordered);
  const pinned = new Set<Entry>();
  for (const [seat, release] of [...holders]) {
    if (aimedAt.has(seat) || !Release.is(release)) continue;
    for (const key of release.names) {
      const named = entries.get(key);
      if (!named || holders.has(seatOf(named))) continue;
      holders.set(seatOf(named), named);
      pinned.add(named);
    }
  }

  // What a standing release names stands, so a tombstone aimed at its slot changes nothing, follow-ups included.
  const pinnedSeats = new Set(Array.from(pinned, seatOf));
  const deadSeats = new Set(
    tombstones.flatMap(({ seats }) => (seats.some((seat) => pinnedSeats.has(seat)) ? [] : seats)),
  );

  const byKey = new Map<string, Standing>();
  const judge = (entry: Entry): Standing => {
    if (pinned.has(entry)) return "live";
    const seat = seatOf(entry);
    const parent = entry.of === undefined ? "live" : (byKey.get(entry.of) ?? "rival");
    if (parent === "rival" || (holders.get(seat) ?? entry) !== entry) return "rival";
    const dead = deadSeats.has(seat);
    if (dead || parent === "live") holders.set(seat, entry);
    return dead ? "undone" : parent;
  };
  for (const entry of ordered) byKey.set(entry.key, judge(entry));
  return { byKey, deadSeats };
}

/** Among rival releases the earlier plan's stands, however late it was written. */
function standingReleases(ordered: readonly Entry[]): Map<string, Entry> {
  const best = new Map<string, Release>();
  for (const release of ordered.filter(Release.is)) {
    const rival = best.get(seatOf(release));
    if (!rival || inOrder(release.plan ?? release, rival.plan ?? rival) < 0) best.set(seatOf(release), release);
  }
  return best;
}
