// What the `button` and `chips` partials draw.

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

/** Lets a list be written with conditions in it. */
export function compact<T>(...items: (T | false | null | undefined | "" | 0)[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}
