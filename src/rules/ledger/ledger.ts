import { inOrder, type Entry, type Kind } from "./entry.ts";
import { Release, Reveal } from "./kinds.ts";
import type { Reader, Unreadable } from "./reader.ts";
import { judgeStandings, type Standing, type Standings } from "./standing.ts";

export type StoredLedger = Readonly<Record<string, unknown>>;

type Index = Map<string, Entry[]>;
const NONE: readonly Entry[] = [];

function addTo(index: Index, under: string | undefined, entry: Entry): void {
  if (under === undefined) return;
  const filed = index.get(under);
  if (filed) filed.push(entry);
  else index.set(under, [entry]);
}

/** The base actor's entries that an unlinked token ignores: those after its own first. Foundry merges them in regardless. */
function inheritedTooLate(uuid: string, byKey: ReadonlyMap<string, Entry>): Entry[] {
  const entries = uuid.includes(".Token.") ? [...byKey.values()] : [];
  const [first] = entries.filter(({ on }) => on === uuid).sort(inOrder);
  // One command may write to both, as a round's releases do, and the actor's entry may come first.
  return first ? entries.filter(({ on, at, slot }) => on !== uuid && (at > first.at || slot === first.slot)) : [];
}

/** One actor's parsed ledger: which entries are live, and when their effects land. It is immutable. */
export class Ledger {
  readonly uuid: string;
  readonly stored: StoredLedger;
  readonly read: Reader;
  /** Every readable entry in order, rivals and undone ones too. */
  readonly entries: readonly Entry[];
  readonly live: readonly Entry[];
  readonly unreadable: readonly Unreadable[];

  readonly #byKey = new Map<string, Entry>();
  readonly #standings: Standings;
  readonly #byKind: Index = new Map();
  readonly #byParent: Index = new Map();
  readonly #byAbout: Index = new Map();
  readonly #byNeed: Index = new Map();
  readonly #byRound: Index = new Map();
  readonly #byRelease: Index = new Map();

  constructor(uuid: string, stored: StoredLedger, read: Reader) {
    const unreadable: Unreadable[] = [];
    for (const key of Object.keys(stored)) {
      const entry = read(key, stored[key]);
      if ("fault" in entry) unreadable.push(entry);
      else this.#byKey.set(key, entry);
    }
    for (const { key } of inheritedTooLate(uuid, this.#byKey)) this.#byKey.delete(key);
    this.uuid = uuid;
    this.stored = stored;
    this.read = read;
    this.unreadable = unreadable;
    this.entries = [...this.#byKey.values()].sort(inOrder);
    this.#standings = judgeStandings(uuid, this.entries, this.#byKey);
    this.live = this.entries.filter((entry) => !this.#standings.notLive.has(entry));
    for (const entry of this.live) this.#index(entry);
  }

  #index(entry: Entry): void {
    addTo(this.#byKind, entry.kind, entry);
    const parent = this.get(entry.of);
    // A damaged entry could name itself, or a later one, and make a loop.
    if (parent && inOrder(parent, entry) < 0) addTo(this.#byParent, entry.of, entry);
    entry.needs?.forEach((needed) => addTo(this.#byNeed, needed, entry));
    if (Release.is(entry))
      for (const key of [...entry.names, ...(entry.drops ?? [])]) addTo(this.#byRelease, key, entry);
    if (!this.owns(entry)) return;
    addTo(this.#byAbout, entry.about, entry);
    addTo(this.#byRound, entry.round, entry);
  }

  /** This ledger as it will be once these entries are written. */
  with(added: StoredLedger): Ledger {
    return new Ledger(this.uuid, { ...this.stored, ...added }, this.read);
  }

  get(key: string | undefined): Entry | undefined {
    return key === undefined ? undefined : this.#byKey.get(key);
  }

  standing(entry: Entry): Standing {
    const own = this.get(entry.key);
    return own ? (this.#standings.notLive.get(own) ?? "live") : "rival";
  }

  /** Whether an entry was made on this actor. False for what a duplicate, an import or an unlinked token inherited. */
  owns(entry: Entry): boolean {
    return entry.on === this.uuid;
  }

  /** The live entries of one kind, in order. */
  all<Fields>(kind: Kind<Fields>): readonly (Entry & Fields)[] {
    // They are indexed by kind, so the cast is safe.
    return (this.#byKind.get(kind.name) ?? NONE) as readonly (Entry & Fields)[];
  }

  /** The live follow-ups of an entry, theirs included, in order. */
  followUps(entry: Entry): readonly Entry[] {
    const direct = this.#byParent.get(entry.key);
    if (!direct) return NONE;
    const found = [...direct];
    for (const next of found) found.push(...(this.#byParent.get(next.key) ?? NONE));
    return found.sort(inOrder);
  }

  /** The first entry in this one's chain of follow-ups. */
  root(entry: Entry): Entry {
    let root = entry;
    for (let up = this.get(root.of); up && inOrder(up, root) < 0; up = this.get(root.of)) root = up;
    return root;
  }

  /** This actor's own live answers to an entry elsewhere. */
  about(id: string): readonly Entry[] {
    return this.#byAbout.get(id) ?? NONE;
  }

  /** The live entries whose `needs` include this key, entry id or slot id. */
  needing(keyOrId: string): readonly Entry[] {
    return this.#byNeed.get(keyOrId) ?? NONE;
  }

  inRound(round: string): readonly Entry[] {
    return this.#byRound.get(round) ?? NONE;
  }

  /** Whether an undo has killed this slot. */
  isDead(slot: string): boolean {
    return this.#standings.dead.has(slot);
  }

  /** A topic's current slot. An undo kills it, so choosing again takes the next and a late repeat cannot. */
  slotFor(topic: string): string {
    let turn = 0;
    while (this.isDead(`${topic}_${turn}`)) turn++;
    return `${topic}_${turn}`;
  }

  /** The entry that stands in a topic's current slot. */
  holder<Fields>(topic: string, kind: Kind<Fields>): (Entry & Fields) | undefined {
    const entry = this.inSlot(this.slotFor(topic));
    return kind.is(entry) ? entry : undefined;
  }

  /** The live entry that holds a slot. */
  inSlot(slot: string): Entry | undefined {
    const entry = this.#standings.holders.get(slot);
    return entry && !this.#standings.notLive.has(entry) ? entry : undefined;
  }

  /** The entries that wait for a round's release. */
  held(): Entry[] {
    return [...this.#byRound.values()].flat().filter((entry) => this.isHeld(entry));
  }

  /** The release that landed or dropped a held entry. */
  releaseOf(entry: Entry): Release | undefined {
    return this.#byRelease.get(entry.key)?.find(Release.is);
  }

  /** The live reveal of a hidden entry. */
  revealOf(entry: Entry): Entry | undefined {
    return entry.hide && this.#byParent.get(this.root(entry).key)?.find(Reveal.is);
  }

  /** Still waiting for its round's release. */
  isHeld(entry: Entry): boolean {
    return entry.round !== undefined && this.owns(entry) && !this.releaseOf(entry);
  }

  /** The entry at which this one's effects land: itself, its release or its reveal. Undefined while they wait, or if they were dropped. */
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

  /** The entries whose effects count, in the order that they land. A copy's inherited ones are among them. */
  landed(): Entry[] {
    const freed: Index = new Map();
    const landed: Entry[] = [];
    for (const entry of this.live) {
      const place = this.landing(entry);
      if (freed.size) landed.push(...(freed.get(entry.key) ?? NONE));
      if (place === entry) landed.push(entry);
      else addTo(freed, place?.key, entry);
    }
    return landed;
  }
}
