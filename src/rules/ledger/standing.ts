import type { Claims } from "./claims.ts";
import { isAmong } from "./digests.ts";
import { inOrder, type Entry } from "./entry.ts";
import { slotIdOf, splitId } from "./keys.ts";
import { Checkpoint, Release, Undo } from "./kinds.ts";
import { tooLateFor } from "./late.ts";
import { LayeredMap } from "./layered-map.ts";

/** A rival lost its slot to another entry, or follows up one that did. It counts for nothing and is never shown. */
export type Standing = "live" | "undone" | "rival";

type Lookup = Pick<LayeredMap<Entry>, "get">;

/**
 * Which entries are live. It depends on the set of entries alone, so arrival order cannot matter.
 * The actor's own slots are keyed by name, and inherited ones by slot id.
 */
export class Standings {
  readonly #uuid: string;
  #isLate: (entry: Entry) => boolean = () => false;
  #isArchived: (slot: string) => boolean = () => false;
  /** Who took each slot, even if it has since been undone. */
  #holders = new LayeredMap<Entry>();
  /** By key, every entry that is not live. */
  #notLive = new LayeredMap<Standing>();
  /** The slots of those entries. */
  #contested = new LayeredMap<true>();
  /** The slots that an undo names, and of those the ones that it killed. */
  #aimedAt: ReadonlySet<string> = new Set();
  #dead: ReadonlySet<string> = new Set();
  /** The keys that a release names, but that have not arrived. */
  #missing: ReadonlySet<string> = new Set();

  private constructor(uuid: string) {
    this.#uuid = uuid;
  }

  /** Judges a whole ledger. */
  static judge(
    uuid: string,
    ordered: readonly Entry[],
    entries: Lookup,
    { checkpoint, claims }: { checkpoint?: Checkpoint; claims: Claims },
  ): Standings {
    const standings = new Standings(uuid);
    const isLate = tooLateFor(checkpoint);
    standings.#isLate = (entry) => claims.lost.has(entry.key) || isLate(entry);
    if (checkpoint?.on === uuid) standings.#isArchived = isAmong(checkpoint.taken);
    const pinned = standings.#readUndosAndReleases(
      claims.lost.size ? ordered.filter(({ key }) => !claims.lost.has(key)) : ordered,
      entries,
      checkpoint,
    );
    for (const entry of ordered) if (!pinned.has(entry)) standings.#judge(entry, entries);
    return standings;
  }

  of({ key }: Entry): Standing {
    return this.#notLive.get(key) ?? "live";
  }

  holder(slot: string): Entry | undefined {
    return this.#holders.get(slot);
  }

  isDead(slot: string): boolean {
    return this.#dead.has(slot) || this.#isArchived(slot);
  }

  copy(): Standings {
    const copy = new Standings(this.#uuid);
    copy.#isLate = this.#isLate;
    copy.#isArchived = this.#isArchived;
    copy.#holders = this.#holders.copy();
    copy.#notLive = this.#notLive.copy();
    copy.#contested = this.#contested.copy();
    copy.#aimedAt = this.#aimedAt;
    copy.#dead = this.#dead;
    copy.#missing = this.#missing;
    return copy;
  }

  /** Judges one more entry, which sorts last. False if it could change an earlier one's standing, so all must be judged again. */
  append(entry: Entry, entries: Lookup): boolean {
    if (Undo.is(entry) || Checkpoint.is(entry) || this.#missing.has(entry.key)) return false;
    if (Release.is(entry)) {
      const place = this.#placeOf(entry);
      const isFree = !this.holder(place) && !this.#aimedAt.has(place) && !this.#contested.get(place);
      const isAlone = (named: Entry | undefined): boolean => !!named && !this.#contested.get(this.#placeOf(named));
      if (!isFree || entry.of !== undefined || !entry.names.every((key) => isAlone(entries.get(key)))) return false;
    }
    this.#judge(entry, entries);
    return true;
  }

  // Building a slot id for every entry would be most of the work of reading a ledger.
  #placeOf(entry: Entry): string {
    return entry.on === this.#uuid ? entry.slot : slotIdOf(entry);
  }

  /** Works out the dead slots. Returns the entries that stay live whatever undoes them: those a live release or the checkpoint has counted. */
  #readUndosAndReleases(ordered: readonly Entry[], entries: Lookup, checkpoint?: Checkpoint): Set<Entry> {
    const undoneSlots = ordered
      .filter(Undo.is)
      .map(({ seats }) => seats.map((slotId) => (splitId(slotId).on === this.#uuid ? splitId(slotId).key : slotId)));
    this.#aimedAt = new Set(undoneSlots.flat());

    const pinned = new Set<Entry>();
    const pin = (entry: Entry | undefined): void => {
      if (!entry || this.#isLate(entry) || this.holder(this.#placeOf(entry))) return;
      this.#holders.set(this.#placeOf(entry), entry);
      pinned.add(entry);
    };
    for (const key of Object.keys(checkpoint?.counted ?? {})) pin(entries.get(key));

    // Among rival releases the earlier plan's stands, however late it was written.
    const releases = new Map<string, Release>();
    for (const release of ordered.filter(Release.is).filter((each) => !this.#isLate(each))) {
      const rival = releases.get(this.#placeOf(release));
      if (!rival || inOrder(release.plan ?? release, rival.plan ?? rival) < 0)
        releases.set(this.#placeOf(release), release);
    }
    for (const [place, release] of releases) if (!this.holder(place)) this.#holders.set(place, release);
    const named = [...releases].flatMap(([place, release]) => {
      const stands = pinned.has(release) || (this.holder(place) === release && !this.#aimedAt.has(place));
      return stands ? release.names : [];
    });
    for (const key of named) pin(entries.get(key));
    this.#missing = new Set(named.filter((key) => !entries.get(key)));

    // An undo of a pinned entry changes nothing, even for its follow-ups.
    const pinnedSlots = new Set(Array.from(pinned, (entry) => this.#placeOf(entry)));
    const killed = undoneSlots.filter((places) => !places.some((place) => pinnedSlots.has(place)));
    this.#dead = new Set(killed.flat());
    return pinned;
  }

  #parentStanding(entry: Entry, entries: Lookup): Standing {
    if (entry.of === undefined) return "live";
    const parent = entries.get(entry.of);
    return parent && inOrder(parent, entry) < 0 ? this.of(parent) : "rival";
  }

  #judge(entry: Entry, entries: Lookup): void {
    const place = this.#placeOf(entry);
    const holder = this.holder(place);
    const lost = (holder && holder !== entry) || this.#isLate(entry);
    let standing = lost ? "rival" : this.#parentStanding(entry, entries);
    const isDead = this.isDead(place);
    if (standing !== "rival" && isDead) standing = "undone";
    // A follow-up that is undone only because its parent is leaves its slot free.
    if (standing === "live" || (standing === "undone" && isDead)) this.#holders.set(place, entry);
    if (standing === "live") return;
    this.#notLive.set(entry.key, standing);
    this.#contested.set(place, true);
  }
}
