import { judgeClaims, type Claims } from "./claims.ts";
import { inOrder, type Entry } from "./entry.ts";
import { isTokenUuid } from "./keys.ts";
import { Checkpoint, Release, releasedKeys, Reveal } from "./kinds.ts";
import { LayeredMap } from "./layered-map.ts";
import type { Reader, Unreadable } from "./reader.ts";
import { Standings } from "./standing.ts";

export type StoredLedger = Readonly<Record<string, unknown>>;

/** More new keys than this, as in an import, are quicker read along with the rest. */
const MOST_APPENDED = 200;
const NONE: readonly Entry[] = [];
const INDEXES = ["kind", "parent", "about", "need", "round", "release"] as const;
type IndexName = (typeof INDEXES)[number];
type Indexes = Record<IndexName, LayeredMap<Entry[]>>;

function eachIndex(make: (name: IndexName) => LayeredMap<Entry[]>): Indexes {
  return Object.fromEntries(INDEXES.map((name) => [name, make(name)])) as Indexes;
}

/** The checkpoint that holds: the latest. */
function latestCheckpoint(entries: readonly Entry[]): Checkpoint | undefined {
  return entries
    .filter(Checkpoint.is)
    .sort((a, b) => a.number - b.number || inOrder(a, b))
    .at(-1);
}

/** Drops the base actor's entries that an unlinked token ignores: those after its own first. Foundry merges them in regardless. */
function withoutLateInheritance(uuid: string, ordered: Entry[]): Entry[] {
  const own = ordered.filter(({ on }) => on === uuid);
  const [first] = own;
  // Its own checkpoint has counted all that it inherited.
  if (own.some(Checkpoint.is)) return own;
  // One command may write to both, as a round's releases do, and the actor's entry may come first.
  const isLate = (entry: Entry): boolean => !!first && (entry.at > first.at || entry.slot === first.slot);
  return ordered.filter((entry) => entry.on === uuid || Checkpoint.is(entry) || !isLate(entry));
}

/** A ledger's entries, judged and indexed. Only `Ledger` uses it, and nothing changes it once it is built. */
export class Contents {
  readonly uuid: string;
  /** The contents that were read in full, and that these only add to. */
  origin: symbol = Symbol("ledger");
  stored = new LayeredMap<unknown>();
  size = 0;
  byKey = new LayeredMap<Entry>();
  entries: Entry[] = [];
  live: Entry[] = [];
  held: Entry[] = [];
  /** The entries whose effects count, in the order that they land. Each undone entry is among them, where it would have landed. */
  timeline: Entry[] = [];
  unreadable: Unreadable[] = [];
  checkpoint?: Checkpoint;
  standings!: Standings;
  claims!: Claims;
  #indexes = eachIndex(() => new LayeredMap());
  /** Its lists are shared with the contents that it was copied from, so they are replaced and never added to. */
  #isCopy = false;

  private constructor(uuid: string) {
    this.uuid = uuid;
  }

  static read(uuid: string, stored: StoredLedger, read: Reader): Contents {
    const contents = new Contents(uuid);
    const asStored = contents.#store(stored, read);
    const readable = [...asStored].sort(inOrder);
    contents.entries = isTokenUuid(uuid) ? withoutLateInheritance(uuid, readable) : readable;
    for (const entry of contents.entries) contents.byKey.set(entry.key, entry);
    contents.checkpoint = latestCheckpoint(contents.entries);
    contents.claims = judgeClaims(asStored, contents.checkpoint?.claims);
    contents.standings = Standings.judge(uuid, contents.entries, contents.byKey, contents);
    contents.#take(contents.entries);
    return contents;
  }

  /** These contents with new keys, at a cost that follows their number. Undefined when they change what came before. */
  appended(added: StoredLedger, read: Reader): Contents | undefined {
    // What a token inherits depends on its own entries.
    const keys = Object.keys(added);
    if (isTokenUuid(this.uuid) || keys.length > MOST_APPENDED || keys.some((key) => this.stored.get(key) !== undefined))
      return undefined;
    const next = this.#copy();
    const fresh = next.#store(added, read).sort(inOrder);
    for (const entry of fresh) {
      const last = next.entries.at(-1);
      if (entry.claim || (last && inOrder(last, entry) > 0) || !next.#landsLast(entry)) return undefined;
      if (!next.standings.append(entry, next.byKey)) return undefined;
      next.byKey.set(entry.key, entry);
      next.entries.push(entry);
      next.#take([entry]);
    }
    return next;
  }

  filed(index: IndexName, under: string): readonly Entry[] {
    return this.#indexes[index].get(under) ?? NONE;
  }

  root(entry: Entry): Entry {
    let root = entry;
    for (let up = this.parentOf(root); up; up = this.parentOf(root)) root = up;
    return root;
  }

  parentOf(entry: Entry): Entry | undefined {
    const parent = entry.of === undefined ? undefined : this.byKey.get(entry.of);
    // A damaged entry could name itself, or a later one, and make a loop.
    return parent && inOrder(parent, entry) < 0 ? parent : undefined;
  }

  releaseOf({ key }: Entry): Release | undefined {
    return this.filed("release", key).find(Release.is);
  }

  revealOf(entry: Entry): Entry | undefined {
    return entry.hide && this.filed("parent", this.root(entry).key).find(Reveal.is);
  }

  landing(entry: Entry): Entry | undefined {
    let place = entry;
    if (entry.round !== undefined) {
      const release = this.releaseOf(entry);
      if (!release?.names.includes(entry.key)) return undefined;
      if (inOrder(release, place) > 0) place = release;
    }
    if (entry.hide?.mode === "blind") {
      const reveal = this.revealOf(entry);
      if (!reveal) return undefined;
      if (inOrder(reveal, place) > 0) place = reveal;
    }
    return place;
  }

  #copy(): Contents {
    const { origin, size, checkpoint, claims } = this;
    const copy = Object.assign(new Contents(this.uuid), { origin, size, checkpoint, claims });
    copy.stored = this.stored.copy();
    copy.byKey = this.byKey.copy();
    copy.entries = this.entries.slice();
    copy.live = this.live.slice();
    copy.held = this.held;
    copy.timeline = this.timeline.slice();
    copy.unreadable = this.unreadable.slice();
    copy.standings = this.standings.copy();
    copy.#indexes = eachIndex((name) => this.#indexes[name].copy());
    copy.#isCopy = true;
    return copy;
  }

  /** Keeps these keys as they are stored, and returns those that can be read. */
  #store(stored: StoredLedger, read: Reader): Entry[] {
    const readable: Entry[] = [];
    for (const key of Object.keys(stored)) {
      const entry = read(key, stored[key]);
      if ("fault" in entry) this.unreadable.push(entry);
      else readable.push(entry);
      this.stored.set(key, stored[key] ?? null);
      this.size++;
    }
    return readable;
  }

  /** Whether an entry leaves the earlier effects as they landed. A reveal may not, nor what the checkpoint or a release already names. */
  #landsLast(entry: Entry): boolean {
    return !Reveal.is(entry) && !this.releaseOf(entry) && !this.checkpoint?.counted[entry.key];
  }

  #file(index: IndexName, under: string | undefined, entry: Entry): void {
    if (under === undefined) return;
    const filed = this.#indexes[index].get(under);
    if (filed && !this.#isCopy) filed.push(entry);
    else this.#indexes[index].set(under, filed ? filed.concat(entry) : [entry]);
  }

  #index(entry: Entry): void {
    this.#file("kind", entry.kind, entry);
    this.#file("parent", this.parentOf(entry)?.key, entry);
    for (const needed of entry.needs ?? []) this.#file("need", needed, entry);
    if (Release.is(entry)) for (const key of releasedKeys(entry)) this.#file("release", key, entry);
    if (entry.on !== this.uuid) return;
    this.#file("about", entry.about, entry);
    this.#file("round", entry.round, entry);
  }

  /** Indexes entries that have been judged, and puts their effects in order. */
  #take(judged: readonly Entry[]): void {
    const live = judged.filter((entry) => this.standings.of(entry) === "live");
    for (const entry of live) {
      this.live.push(entry);
      this.#index(entry);
    }
    const isHeld = (entry: Entry): boolean =>
      entry.round !== undefined && entry.on === this.uuid && !this.releaseOf(entry);
    this.held = [...this.held, ...live].filter(isHeld);
    for (const entry of judged) {
      const standing = this.standings.of(entry);
      if (standing === "live") this.timeline.push(...this.#freedBy(entry));
      if (standing === "undone" || (standing === "live" && this.landing(entry) === entry)) this.timeline.push(entry);
    }
  }

  /** The earlier entries whose effects land at this release or reveal. */
  #freedBy(entry: Entry): readonly Entry[] {
    if (!Release.is(entry) && !Reveal.is(entry)) return NONE;
    const waiting = Release.is(entry)
      ? entry.names.flatMap((key) => this.byKey.get(key) ?? [])
      : [this.root(entry), ...this.followUps(this.root(entry))];
    const landsHere = (each: Entry): boolean =>
      each !== entry && this.standings.of(each) === "live" && this.landing(each) === entry;
    return [...new Set(waiting)].filter(landsHere).sort(inOrder);
  }

  followUps({ key }: Entry): readonly Entry[] {
    const direct = this.filed("parent", key);
    if (!direct.length) return NONE;
    const found = [...direct];
    for (const next of found) found.push(...this.filed("parent", next.key));
    return found.sort(inOrder);
  }
}
