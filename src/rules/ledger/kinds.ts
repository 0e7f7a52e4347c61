import * as v from "valibot";
import { kind, optionalString, strings, trueOrAbsent, whole, type EntryOf } from "./entry.ts";

/** An undo entry. `target` is the key that was clicked; `seats` are the slot ids that it kills: the target's and its follow-ups'. */
export const Undo = kind("undo", {
  target: v.string(),
  seats: strings,
  /** The numbers that it did not simply put back, because of later entries: each as it was, and as it became. */
  exceptions: v.optional(v.array(v.object({ type: v.string(), name: optionalString, from: whole, to: whole }))),
});
export type Undo = EntryOf<typeof Undo>;

/** The fields of every game's release: the held entries that it lands (`names`), those that it `drops`, and its `plan`. */
export const RELEASE_FIELDS = {
  names: strings,
  drops: v.optional(strings),
  plan: v.optional(v.object({ key: v.string(), at: whole })),
};
export const Release = kind("release", RELEASE_FIELDS);
export type Release = EntryOf<typeof Release>;

/** The keys that a release is found by: those that it lands or drops, and its plan's. */
export function releasedKeys({ names, drops = [], plan }: Release): string[] {
  return [...names, ...drops, ...(plan ? [plan.key] : [])];
}

/** Makes the hidden entry that it follows up public, and lands a blind one. */
export const Reveal = kind("reveal", {});

/** What happened, in the owner's words. The latest note on an entry is the one shown. */
export const Note = kind("note", {});

/** Lets the effect that it follows up stand, although its cause on another actor has died. */
export const Keep = kind("keep", {});

/** What every game's effects have. One with `to` or `by` changes the number that its `type` and `id` name. */
export const anyEffect = v.looseObject({
  type: v.string(),
  id: optionalString,
  name: optionalString,
  to: v.optional(whole),
  by: v.optional(whole),
});

/** On the party: begins closing an episode, whose title is its text. It is archived with the rest, so it stands only while the close is unfinished. */
export const Episode = kind("episode", {
  number: whole,
  /** For each actor's UUID, the time of its last entry in the episode. */
  upTo: v.record(v.string(), whole),
  /** The nonces of the entries that carry over. */
  carried: strings,
  /** The ids of the open things that the GM let lapse. */
  lapsed: strings,
});

export type Episode = EntryOf<typeof Episode>;

/** Stands in for the entries that closing episodes has archived. It replays first, whatever its time. */
export const Checkpoint = kind("checkpoint", {
  /** Of two on one actor, the higher holds. */
  number: whole,
  /** How far the archived entries moved each number from its starting value. */
  moved: v.record(v.string(), whole),
  /** What else they left, such as wounds, in the game's own shape. */
  marks: v.optional(v.unknown()),
  /** Entries that stayed in the ledger but are part of these numbers, by key, with their effects as they landed. */
  counted: v.record(v.string(), v.array(anyEffect)),
  /** Digests of the latest slots that were archived. A late click for one of them is a rival. */
  taken: v.string(),
  /** Digests of the nonces and slots of the latest entries archived, on any actor. A late click about one is a rival. */
  gone: v.string(),
  /** The keys of entries that stayed although they are about something that is gone. */
  spared: strings,
  /** The compendium documents that hold the archived entries, oldest first. `of` is the UUID that they are under, if not this one's. */
  archive: v.array(v.object({ id: v.string(), of: optionalString })),
  /** Something archived was play, so the actor is no longer a blank one. */
  played: trueOrAbsent,
  /** The keys of the latest claims that won, and among `won` also those that stayed. */
  claims: v.optional(v.object({ won: strings, latest: strings })),
  /** The keys of clicks that counted for nothing and are gone, while an orphan on some actor still names them. */
  deadCauses: v.optional(strings),
  /** On the party: the titles of the closed episodes, oldest first. */
  episodes: v.optional(strings),
  /** On the party: by user id, the time of the last entry that they had written when it was made. */
  lastActed: v.optional(v.record(v.string(), whole)),
});
export type Checkpoint = EntryOf<typeof Checkpoint>;

export const LEDGER_KINDS = [Undo, Release, Reveal, Note, Keep, Episode, Checkpoint];
