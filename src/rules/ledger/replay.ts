import * as v from "valibot";
import { clamp } from "../input.ts";
import type { Entry } from "./entry.ts";
import { LayeredMap } from "./layered-map.ts";
import type { Ledger } from "./ledger.ts";
import { noteRead, WHOLE_LEDGER } from "./reads.ts";

// Adds up a ledger's effects for any game, and records what each one really did.

/** What every game's effects have. One with `to` or `by` changes the number that its `type` and `id` name. */
export interface AnyEffect {
  type: string;
  id?: string;
  name?: string;
  to?: number;
  by?: number;
}

/** A number that effects change, with its limits. */
export interface Bounded {
  value: number;
  min: number;
  max: number;
}

/** An actor part of the way through its ledger. */
export interface ReplayState<Marks> {
  numbers: Map<string, Bounded>;
  /** All that is not a number, such as wounds. It is plain data, which a checkpoint stores. */
  marks: Marks;
}

/** How one type of actor replays. */
export interface ReplayRules<Start, Marks, Effect extends AnyEffect> {
  /** Its starting numbers, each under its `numberKey`. */
  numbers(start: Start): [string, Bounded][];
  /** The schema of its marks. Parsing `{}` gives those of an empty ledger. */
  marks: v.GenericSchema<unknown, Marks>;
  /** Every copy of it starts fresh, so inherited entries do nothing. */
  startsFresh?: boolean;
  /** What an entry does when it lands on this state. */
  effectsOf(entry: Entry, state: ReplayState<Marks>, start: Start): readonly Effect[];
  /** Applies an effect that is not on a number. False if it changes nothing. */
  apply(marks: Marks, effect: Effect, source: { entry: Entry; index: number; ledger: Ledger }): boolean;
  /** Applies what an entry does at once, even while its other effects wait. */
  onWritten?(marks: Marks, entry: Entry): void;
  /** Its marks without what a checkpoint need not keep. */
  toSave?(marks: Marks): Marks;
}

export function isNumeric({ to, by }: AnyEffect): boolean {
  return to !== undefined || by !== undefined;
}

export function numberKey({ type, id }: Pick<AnyEffect, "type" | "id">): string {
  return id === undefined ? type : `${type}.${id}`;
}

/** Changes a number, and returns the effect as it landed, after the limits. One whose number is gone is left as it was. */
export function landOnNumber<Effect extends AnyEffect>(numbers: Map<string, Bounded>, effect: Effect): Effect {
  const key = numberKey(effect);
  const number = numbers.get(key);
  if (!number) return effect;
  const wanted = effect.to ?? number.value + (effect.by ?? 0);
  const value = clamp(wanted, number.min, number.max);
  numbers.set(key, { ...number, value });
  if (value === wanted) return effect;
  return effect.to === undefined ? { ...effect, by: value - number.value } : { ...effect, to: value };
}

/** What effects would do to these numbers, which stay as they are. Every preview uses it, so none can differ from its result. */
export function previewEffects<Effect extends AnyEffect>(
  numbers: Iterable<[string, Bounded]>,
  effects: readonly Effect[],
): Effect[] {
  const scratch = effects.some(isNumeric) ? new Map(numbers) : undefined;
  return effects.map((effect) => (scratch && isNumeric(effect) ? landOnNumber(scratch, effect) : effect));
}

/** A ledger, replayed over an actor's starting values. */
export class Replay<
  Start = unknown,
  Marks = unknown,
  Effect extends AnyEffect = AnyEffect,
> implements ReplayState<Marks> {
  readonly rules: ReplayRules<Start, Marks, Effect>;
  readonly start: Start;
  readonly ledger: Ledger;
  readonly numbers: Map<string, Bounded>;
  marks: Marks;
  /** Its marks are still an earlier replay's, so they are copied before they change. */
  #sharesMarks: boolean;
  /** The starting numbers as text, to tell whether a later replay can go on from this one. */
  readonly #startText: string;
  /** By key, the effects that landed otherwise than they are stored. */
  readonly #altered: LayeredMap<readonly Effect[]>;

  /** If `ledger` only adds to the ledger of `earlier`, just the new entries are replayed. `only` picks some entries to replay. */
  constructor(
    rules: ReplayRules<Start, Marks, Effect>,
    start: Start,
    ledger: Ledger,
    { earlier, only }: { earlier?: Replay<Start, Marks, Effect>; only?: (entry: Entry) => boolean } = {},
  ) {
    this.rules = rules;
    this.start = start;
    this.ledger = ledger;
    const numbers = rules.numbers(start);
    this.#startText = JSON.stringify(numbers);
    const from = earlier && earlier.#startText === this.#startText && ledger.appendedSince(earlier.ledger) && earlier;
    this.numbers = new Map(from ? from.numbers : numbers);
    this.marks = from ? from.marks : this.#restoreCheckpoint();
    this.#sharesMarks = !!from;
    this.#altered = from ? from.#altered.copy() : new LayeredMap();

    const counted = ledger.checkpoint?.counted ?? {};
    const counts = (entry: Entry): boolean =>
      !counted[entry.key] && (!rules.startsFresh || ledger.owns(entry)) && (only?.(entry) ?? true);
    for (const entry of ledger.timeline.slice(from ? from.ledger.timeline.length : 0))
      if (counts(entry)) this.#land(entry);
    if (!rules.onWritten) return;
    for (const entry of ledger.live.slice(from ? from.ledger.live.length : 0))
      if (storedEffects(entry).length && counts(entry)) rules.onWritten(this.#ownMarks(), entry);
  }

  /** The same actor with another ledger, such as this one with more entries. */
  of(ledger: Ledger): Replay<Start, Marks, Effect> {
    return ledger === this.ledger ? this : new Replay(this.rules, this.start, ledger, { earlier: this });
  }

  /** A number's value, or undefined if the actor has no such number. */
  value(type: string, id?: string): number | undefined {
    return this.numbers.get(numberKey({ type, id }))?.value;
  }

  /**
   * An entry's effects as they landed. For an undone entry, they are what it would have done in its place.
   * For one that waits, they are what it would do now.
   */
  landed(entry: Entry): readonly Effect[] {
    // The game that wrote the checkpoint is the one that reads it.
    const counted = this.ledger.checkpoint?.counted[entry.key] as Effect[] | undefined;
    if (counted) return counted;
    if (this.ledger.standing(entry) === "undone" || this.ledger.landing(entry))
      return this.#altered.get(entry.key) ?? storedEffects(entry);
    if (storedEffects(entry).some(isNumeric)) noteRead(this.ledger.uuid, WHOLE_LEDGER);
    return previewEffects(this.numbers, this.rules.effectsOf(entry, this, this.start));
  }

  /** Moves the numbers as the checkpoint says, and returns its marks. */
  #restoreCheckpoint(): Marks {
    const { checkpoint } = this.ledger;
    const saved = checkpoint && (!this.rules.startsFresh || this.ledger.owns(checkpoint)) ? checkpoint : undefined;
    for (const [type, by] of Object.entries(saved?.moved ?? {})) landOnNumber(this.numbers, { type, by });
    const marks = v.safeParse(this.rules.marks, saved?.marks ?? {});
    return marks.success ? marks.output : v.parse(this.rules.marks, {});
  }

  #ownMarks(): Marks {
    if (this.#sharesMarks) this.marks = JSON.parse(JSON.stringify(this.marks));
    this.#sharesMarks = false;
    return this.marks;
  }

  #land(entry: Entry): void {
    const stored = storedEffects<Effect>(entry);
    const effects = this.rules.effectsOf(entry, this, this.start);
    if (!effects.length && !stored.length) return;
    const landed =
      this.ledger.standing(entry) === "undone"
        ? previewEffects(this.numbers, effects)
        : effects.flatMap((effect, index) => {
            if (isNumeric(effect)) return [landOnNumber(this.numbers, effect)];
            return this.rules.apply(this.#ownMarks(), effect, { entry, index, ledger: this.ledger }) ? [effect] : [];
          });
    if (landed.length !== stored.length || landed.some((effect, index) => effect !== stored[index]))
      this.#altered.set(entry.key, landed);
  }
}

const NONE: readonly never[] = [];

/** An entry's effects as its writer stored them. Worldlines stores them as `changes`. */
export function storedEffects<Effect extends AnyEffect>(entry: object): readonly Effect[] {
  const { effects, changes } = entry as { effects?: Effect[]; changes?: Effect[] };
  return effects ?? changes ?? NONE;
}
