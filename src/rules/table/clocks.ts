import * as v from "valibot";
import { clamp } from "../input.ts";
import { digest } from "../ledger/digests.ts";
import { kind, optionalString, trueOrAbsent, whole, type Draft, type Entry, type EntryOf } from "../ledger/entry.ts";
import { idOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { storedEffects, type AnyEffect, type ReplayRules } from "../ledger/replay.ts";
import { firstFreeTopic } from "../ledger/write.ts";
import { quantityNumbers, type Counted } from "./stacks.ts";

// Clocks are the party's marks. An entry stores what was done, and replay judges it against the clock as it then is.

export const CLOCK_KINDS = ["danger", "project", "faction", "heat"] as const;
export const MAX_SEGMENTS = 24;

const terms = v.object({
  name: v.string(),
  size: whole,
  kind: v.optional(v.picklist(CLOCK_KINDS)),
  secret: v.optional(v.boolean()),
});
export type ClockTerms = v.InferOutput<typeof terms>;

const clock = v.object({
  id: v.string(),
  ...terms.entries,
  filled: whole,
  /** A GM made it. */
  gm: trueOrAbsent,
  /** The key of the entry that made it, or that last hid or revealed it. Later entries need that one. */
  since: v.string(),
});
export type Clock = v.InferOutput<typeof clock>;

const subject = { clock: v.string(), name: v.string() };

/** Makes a clock, changes the terms in `set`, or without them removes it. */
export const ClockEdit = kind("clock", { ...subject, set: v.optional(v.partial(terms)) });
export type ClockEdit = EntryOf<typeof ClockEdit>;

/**
 * Fills segments of a clock, or empties them. `reason` says what caused it, if players may know. `part` is the id
 * of its cause within the entry that it follows up.
 */
export const Tick = kind("tick", { ...subject, steps: whole, reason: optionalString, part: optionalString });
export type Tick = EntryOf<typeof Tick>;

/** A clock as an entry left it, and how far that `moved` it. */
export interface ClockEffect extends AnyEffect, Clock {
  type: "clock";
  id: string;
  name: string;
  change: "made" | "changed" | "hidden" | "revealed" | "removed" | "ticked";
  moved: number;
}

export function isClockEffect(effect: AnyEffect): effect is ClockEffect {
  return effect.type === "clock";
}

/** A clock after a tick, within its limits. */
export function ticked(before: Clock, steps: number): ClockEffect {
  const filled = clamp(before.filled + steps, 0, before.size);
  return { ...before, type: "clock", change: "ticked", filled, moved: filled - before.filled };
}

/** Whether this is the tick that filled its clock. */
export function fills({ filled, size, moved }: ClockEffect): boolean {
  return moved > 0 && filled === size;
}

function edited({ clock: id, set, key, gm }: ClockEdit, before: Clock | undefined): ClockEffect | undefined {
  const unmoved = { type: "clock", moved: 0 } as const;
  if (!before)
    return v.is(terms, set) ? { ...set, ...unmoved, id, filled: 0, gm, since: key, change: "made" } : undefined;
  const after = { ...ticked({ ...before, ...set }, 0), change: set ? "changed" : "removed" } as const;
  return !after.secret === !before.secret
    ? after
    : { ...after, since: key, change: after.secret ? "hidden" : "revealed" };
}

function effectOf(entry: ClockEdit | Tick, clocks: readonly Clock[]): ClockEffect | undefined {
  const before = clocks.find(({ id }) => id === entry.clock);
  const effect = Tick.is(entry) ? before && ticked(before, entry.steps) : edited(entry, before);
  // A public click that crossed with hiding the clock would tell players about it.
  return effect?.secret && !entry.hide ? undefined : effect;
}

export interface PartyMarks {
  clocks: Clock[];
}

export const PARTY_REPLAY: ReplayRules<readonly Counted[], PartyMarks, AnyEffect> = {
  numbers: quantityNumbers,
  marks: v.object({ clocks: v.optional(v.array(clock), () => []) }),
  effectsOf: (entry, { marks }) =>
    ClockEdit.is(entry) || Tick.is(entry) ? [effectOf(entry, marks.clocks) ?? []].flat() : storedEffects(entry),
  apply({ clocks }, effect) {
    if (!isClockEffect(effect)) return true;
    const index = clocks.findIndex(({ id }) => id === effect.id);
    const after = effect.change === "removed" ? [] : [v.parse(clock, effect)];
    clocks.splice(index < 0 ? clocks.length : index, 1, ...after);
    return true;
  },
};

/** The id of a new clock. Two tabs that make the same one get the same id. A removed clock keeps its own, for an undo. */
export function newClockId(party: Ledger, clocks: readonly Clock[], { name, secret }: ClockTerms): string {
  for (let turn = 0; ; turn++) {
    const id = digest(`${turn} ${!secret} ${name}`);
    if (!clocks.some((each) => each.id === id) && !party.all(ClockEdit).some((each) => each.clock === id)) return id;
  }
}

/** Two tabs that make the same change get the same slot. */
export function draftClockEdit(
  party: Ledger,
  { id, name, since }: Pick<Clock, "id" | "name"> & { since?: string },
  set?: Partial<ClockTerms>,
): Draft {
  const topic = firstFreeTopic(party, `clock-${digest(JSON.stringify([id, set]))}`);
  return ClockEdit.draft({ topic, clock: id, name: set?.name ?? name, set, needs: since ? [since] : [] });
}

/** A tick by hand. One user's two tabs get the same slot, and two users each count. */
export function draftTick(party: Ledger, { id, name, since }: Clock, steps: number, user: string): Draft {
  const topic = firstFreeTopic(party, `tick-${digest(`${id} ${steps} ${user}`)}`);
  return Tick.draft({ topic, clock: id, name, steps, needs: [since] });
}

/** The slot of the tick that an entry on any actor causes. That entry's rivals give the same one. */
export function causedSlot({ on, slot }: Pick<Entry, "on" | "slot">): string {
  return `tick-${digest(on)}-${slot}`;
}

export function draftCausedTick({ id, name, since }: Clock, steps: number, cause: Entry, reason?: string): Draft {
  return Tick.draft({ slot: causedSlot(cause), clock: id, name, steps, reason, needs: [since, idOf(cause)] });
}

/** A tick that follows up an entry on the party, and so stands or falls with it. */
export function draftFollowingTick({ id, name, since }: Clock, steps: number, cause: Entry, part: string): Draft {
  return Tick.draft({ of: cause.key, part, clock: id, name, steps, needs: [since] });
}
