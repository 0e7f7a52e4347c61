// What the partials draw, and what a button does.

export type Tone = "good" | "harm" | "partial" | "corrupt" | "muted";

export interface Button {
  action: string;
  label: string;
  /** Its name for a screen reader, where several buttons share a label. */
  name?: string;
  /** The second line: what it costs. */
  price?: string;
  icon?: string;
  /** `icon` shows the icon alone, with the label as its name. */
  look?: "primary" | "icon" | "quiet";
  /** Handed to the action as `data.value`. */
  value?: string;
  /** Shown with its reason, but not on offer. */
  barred?: boolean;
  /** Only looks at something, so it works for a user who cannot edit the sheet. */
  always?: boolean;
  expanded?: "true" | "false";
}

export interface Chip {
  label: string;
  tone?: Tone;
  icon?: string;
  /** Makes it a button. */
  action?: string;
  value?: string;
  /** What pressing it does, where the label does not say. */
  name?: string;
}

/** A game's own picture of the odds. Its `partial` draws it, from whatever else it holds. */
export interface Chart {
  partial: string;
}

/** A number out of a maximum, drawn as pips. */
export interface Meter {
  type: string;
  label: string;
  value: number;
  max: number;
  /** What the number means, in words. */
  risk: string;
  pips: boolean[];
}

/** A small bar with a segment for each point, beside its `text`. `type` picks its colour. */
export interface Bar {
  type: string;
  text: string;
  value: number;
  max: number;
}

/** A line of text, with a smaller one under it and buttons beside it. */
export interface Row {
  text: string;
  detail?: Optional<string>;
  buttons?: Button[];
}

/** A part of a view that a condition may leave out. */
export type Optional<T> = T | false | null | undefined | "" | 0;

/** What a button does. `data` is the button's `data-` attributes. */
export type Handler<Subject> = (subject: Subject, data: DOMStringMap, event: MouseEvent) => unknown;
/** By each button's `action`. */
export type Handlers<Subject> = Record<string, Handler<Subject>>;

/** Drops the parts that a condition left out. */
export function compact<T>(...items: Optional<T>[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}
