import * as v from "valibot";
import { kind, strings, whole, type EntryOf } from "./entry.ts";

/** An undo entry. `target` is the key that was clicked; `seats` are the slot ids that it kills: the target's and its follow-ups'. */
export const Undo = kind("undo", { target: v.string(), seats: strings });
export type Undo = EntryOf<typeof Undo>;

/** The fields of every game's release: the held entries that it lands (`names`), those that it `drops`, and its `plan`. */
export const RELEASE_FIELDS = {
  names: strings,
  drops: v.optional(strings),
  plan: v.optional(v.object({ key: v.string(), at: whole })),
};
export const Release = kind("release", RELEASE_FIELDS);
export type Release = EntryOf<typeof Release>;

/** Makes the hidden entry that it follows up public, and lands a blind one. */
export const Reveal = kind("reveal", {});

/** What happened, in the owner's words. The latest note on an entry is the one shown. */
export const Note = kind("note", {});

export const LEDGER_KINDS = [Undo, Release, Reveal, Note];
