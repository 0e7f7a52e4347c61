import type { Claims } from "./claims.ts";
import { Contents, type StoredLedger } from "./contents.ts";
import type { Entry, Kind } from "./entry.ts";
import { slotIdOf } from "./keys.ts";
import { Checkpoint, Release, releasedKeys } from "./kinds.ts";
import type { Reader, Unreadable } from "./reader.ts";
import { noteRead, WHOLE_LEDGER } from "./reads.ts";
import type { Standing } from "./standing.ts";

/** One actor's parsed ledger: which entries are live, and when their effects land. It is immutable. */
export class Ledger {
  readonly uuid: string;
  readonly read: Reader;
  readonly #contents: Contents;

  constructor(uuid: string, stored: StoredLedger | Contents, read: Reader) {
    this.uuid = uuid;
    this.read = read;
    this.#contents = stored instanceof Contents ? stored : Contents.read(uuid, stored, read);
  }

  /** The contents, for a read that depends on this key, slot, kind, round or id. */
  #reading(subject: string): Contents {
    noteRead(this.uuid, subject);
    return this.#contents;
  }

  /** Every key with what is stored under it. It is built afresh. */
  get stored(): StoredLedger {
    return Object.fromEntries(this.#reading(WHOLE_LEDGER).stored.toMap());
  }

  /** Every readable entry in order, rivals and undone ones too. */
  get entries(): readonly Entry[] {
    return this.#reading(WHOLE_LEDGER).entries;
  }

  get live(): readonly Entry[] {
    return this.#reading(WHOLE_LEDGER).live;
  }

  get unreadable(): readonly Unreadable[] {
    return this.#reading(WHOLE_LEDGER).unreadable;
  }

  /** The entries whose effects count, in the order that they land, with each undone one where it would have landed. */
  get timeline(): readonly Entry[] {
    return this.#reading(WHOLE_LEDGER).timeline;
  }

  get checkpoint(): Checkpoint | undefined {
    return this.#reading(Checkpoint.name).checkpoint;
  }

  get claims(): Claims {
    return this.#reading(WHOLE_LEDGER).claims;
  }

  /** This ledger as it will be once these entries are written. */
  with(added: StoredLedger): Ledger {
    return new Ledger(this.uuid, this.#contents.appended(added, this.read) ?? { ...this.stored, ...added }, this.read);
  }

  /** This ledger as it is now stored. If entries were only added, it reads only those. */
  updated(stored: StoredLedger): Ledger {
    const contents = this.#contents;
    const keys = Object.keys(stored);
    const changed = keys.filter((key) => contents.stored.get(key) !== (stored[key] ?? null));
    if (keys.length - changed.length !== contents.size) return new Ledger(this.uuid, stored, this.read);
    if (!changed.length) return this;
    const added = Object.fromEntries(changed.map((key) => [key, stored[key]]));
    return new Ledger(this.uuid, contents.appended(added, this.read) ?? stored, this.read);
  }

  /** The entries that follow an earlier ledger's, if nothing else differs from it: no standing, and no landing. */
  appendedSince(earlier: Ledger): Entry[] | undefined {
    const [before, { entries, origin }] = [earlier.#contents, this.#contents];
    const isPrefix = before.origin === origin && before.entries.every((entry, index) => entry === entries[index]);
    return isPrefix ? entries.slice(before.entries.length) : undefined;
  }

  get(key: string | undefined): Entry | undefined {
    return key === undefined ? undefined : this.#reading(key).byKey.get(key);
  }

  standing(entry: Entry): Standing {
    return this.get(entry.key) ? this.#contents.standings.of(entry) : "rival";
  }

  isLive(entry: Entry): boolean {
    return this.standing(entry) === "live";
  }

  /** Whether an entry was made on this actor. False for what a duplicate, an import or an unlinked token inherited. */
  owns(entry: Entry): boolean {
    return entry.on === this.uuid;
  }

  /** The live entries of one kind, in order. */
  all<Fields>(kind: Kind<Fields>): readonly (Entry & Fields)[] {
    // They are indexed by kind, so the cast is safe.
    return this.#reading(kind.name).filed("kind", kind.name) as readonly (Entry & Fields)[];
  }

  /** Whether this is the last live entry of its kind. */
  isLatest(entry: Entry): boolean {
    const isLatest = this.#contents.filed("kind", entry.kind).at(-1) === entry;
    // No new entry can make an earlier one the latest again.
    noteRead(this.uuid, isLatest ? entry.kind : entry.key);
    return isLatest;
  }

  /** The live follow-ups of an entry, theirs included, in order. */
  followUps(entry: Entry): readonly Entry[] {
    return this.#reading(this.root(entry).key).followUps(entry);
  }

  /** The first entry in this one's chain of follow-ups. */
  root(entry: Entry): Entry {
    return this.#contents.root(entry);
  }

  /** This actor's own live answers to an entry elsewhere. */
  about(id: string): readonly Entry[] {
    return this.#reading(id).filed("about", id);
  }

  /** The live entries whose `needs` include this key, entry id or slot id. */
  needing(keyOrId: string): readonly Entry[] {
    return this.#reading(keyOrId).filed("need", keyOrId);
  }

  inRound(round: string): readonly Entry[] {
    return this.#reading(round).filed("round", round);
  }

  /** Whether an undo has killed this slot, or its entry is archived. */
  isDead(slot: string): boolean {
    return this.#reading(slot).standings.isDead(slot);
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
    const { standings } = this.#reading(slot);
    const entry = standings.holder(slot);
    return entry && standings.of(entry) === "live" ? entry : undefined;
  }

  /** The entries that wait for a round's release. */
  held(): Entry[] {
    return [...this.#reading(WHOLE_LEDGER).held];
  }

  /** The release that landed or dropped a held entry. For a round's plan, it is this actor's share. */
  releaseOf(entry: Entry): Release | undefined {
    return this.#reading(entry.key).releaseOf(entry);
  }

  /** The live reveal of a hidden entry. */
  revealOf(entry: Entry): Entry | undefined {
    return this.#reading(entry.key).revealOf(entry);
  }

  /** Still waiting for its round's release. */
  isHeld(entry: Entry): boolean {
    return entry.round !== undefined && this.owns(entry) && !this.releaseOf(entry);
  }

  /** The entry at which this one's effects land: itself, its release or its reveal. Undefined while they wait, or if they were dropped. */
  landing(entry: Entry): Entry | undefined {
    return this.#reading(entry.key).landing(entry);
  }

  /** The entries whose effects count, in the order that they land. A copy's inherited ones are among them. */
  landed(): Entry[] {
    return this.timeline.filter((entry) => this.isLive(entry));
  }

  /** The reads that appending this entry may have changed. */
  readsChangedBy(entry: Entry): string[] {
    const { key, slot, kind, about, round, needs = [] } = entry;
    const released = Release.is(entry) ? releasedKeys(entry) : [];
    const subjects = [WHOLE_LEDGER, key, slot, slotIdOf(entry), kind, about, round, this.root(entry).key];
    return [...subjects.filter((subject) => subject !== undefined), ...needs, ...released];
  }
}
