import * as v from "valibot";
import type { Rows } from "./rows.ts";

/** The version of everything the system stores: entries, actors, items and messages. */
export const FORMAT = 2;

export const whole = v.pipe(v.number(), v.safeInteger());
export const optionalString = v.optional(v.string());
export const trueOrAbsent = v.optional(v.literal(true));
export const strings = v.array(v.string());
export const reference = v.object({ uuid: v.string(), name: v.string() });
export type Reference = v.InferOutput<typeof reference>;

const hide = v.object({ mode: v.picklist(["gm", "blind", "self"]), user: v.string() });
export type Hide = v.InferOutput<typeof hide>;

/**
 * What an entry takes of things that others may be taking too: for each, by name, how much it takes and how much its
 * writer saw. `after` holds the keys of the latest claims that the writer knew to have won.
 */
const claim = v.object({ after: strings, takes: v.record(v.string(), v.tuple([whole, whole])) });
export type Claim = v.InferOutput<typeof claim>;

/** How an entry relates to others. Every kind may carry these. */
const links = {
  /** The key of the entry on this actor that it follows up, and is undone with. */
  of: optionalString,
  /** The id of the entry on another actor that it answers. */
  about: optionalString,
  /** What cannot be undone while it is live: keys on this actor, ids on others, or slot ids, for whichever entry holds the slot. */
  needs: v.optional(strings),
  /** The combat round that holds its effects. */
  round: optionalString,
  hide: v.optional(hide),
  /** The name that the table knew its actor by, if that was not the actor's own. */
  alias: optionalString,
  claim: v.optional(claim),
  /** Bookkeeping written along with a click: not listed, and not undone by itself. */
  rider: trueOrAbsent,
  /** Only a GM may undo it. */
  gm: trueOrAbsent,
  text: optionalString,
};
export type Links = v.InferOutput<v.ObjectSchema<typeof links, undefined>>;

// The latest time allowed. It is well short of the last that a `Date` holds, which is what a damaged entry tends to have.
const LAST_DATE = 8e15;

const stamp = {
  v: v.pipe(whole, v.minValue(1)),
  at: v.pipe(whole, v.minValue(0), v.maxValue(LAST_DATE)),
  on: v.string(),
  by: v.string(),
};

export interface Entry extends Links {
  readonly key: string;
  readonly slot: string;
  readonly kind: string;
  /** Its place in the order; close to the writer's clock. */
  readonly at: number;
  /** The UUID of the actor it was made on. */
  readonly on: string;
  /** The id of the user who made it. */
  readonly by: string;
}

/** Where a new entry goes: a topic's next free slot, one exact slot, or (neither) a slot of its own. */
export interface Place {
  topic?: string;
  slot?: string;
}

/** An entry before it has a key, a time and an author. */
export interface Draft extends Links, Place {
  kind: string;
  rows?: Rows;
}

export interface Kind<Fields = unknown> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, object>;
  readonly rows?: Rows;
  is(entry: Entry | undefined): entry is Entry & Fields;
  draft(fields: Fields & Links & Place): Draft;
}

export type EntryOf<K> = K extends Kind<infer Fields> ? Entry & Fields : never;

/** Declares a kind of entry by the fields that it adds. */
export function kind<const Name extends string, Shape extends v.ObjectEntries>(
  name: Name,
  shape: Shape,
  rows?: Rows,
): Kind<v.InferOutput<v.ObjectSchema<Shape, undefined>> & { kind?: Name }> {
  type Fields = v.InferOutput<v.ObjectSchema<Shape, undefined>> & { kind?: Name };
  return {
    name,
    schema: v.object({ ...stamp, ...links, ...shape }),
    rows,
    is: (entry): entry is Entry & Fields => entry?.kind === name,
    draft: (fields) => ({ ...fields, kind: name, rows }),
  };
}

export function inOrder(a: { at: number; key: string }, b: { at: number; key: string }): number {
  return a.at - b.at || (a.key < b.key ? -1 : a.key > b.key ? 1 : 0);
}
