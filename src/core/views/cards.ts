import type { TextPart } from "../../rules/table/link-text.ts";
import type { Located } from "../data/types.ts";
import type { Button, Chart, Chip, Handlers, Optional, Row, Tone } from "./widgets.ts";

/** The entry that a card shows, found afresh for each draw and each click. */
export interface CardSubject extends Located {
  id: string;
  expanded?: boolean;
  /** A message names its speaker; elsewhere the card has to. */
  inChat: boolean;
}

/** A kind of card: a template, what to fill it with, and what its buttons do. */
export interface CardType<View = unknown> {
  template: string;
  /** Undefined hides the message. */
  view(subject: CardSubject): View | undefined;
  actions: Handlers<CardSubject>;
}

/** What the template `core/chat/list` draws. */
export interface ListCard {
  /** Names the card in its markup. */
  kind: string;
  title: string;
  quote?: string;
  /** A quote that may have links in it. */
  linked?: TextPart[];
  /** `linked` is prose, and the card's largest text. */
  isStory?: boolean;
  notice?: Optional<{ text: string; tone: Tone }>;
  intro?: Optional<string>;
  chips?: Chip[];
  rows?: ListRow[];
  /** Icon buttons beside the title. */
  tools?: Button[];
  buttons?: Button[];
}

export interface ListRow extends Row {
  icon: string;
  tone?: Tone;
  chips?: Chip[];
  tools?: Button[];
}

/** What the template `core/chat/roll` draws. A folded card shows only its dice, its verdict, `caused` and its words. */
export interface RollCard {
  outcome: string;
  expanded: boolean;
  tone: Tone;
  skill: string;
  context?: Optional<string>;
  /** What the character was trying to do, in their player's words. */
  aim?: string;
  dice: { face: number; sides?: number; dropped?: boolean; lent?: boolean }[];
  bonus?: string;
  verdict: string;
  needed: string;
  chart?: Chart;
  modifiers?: Chip[];
  caused?: Chip[];
  /** A prompt for the character's player alone. */
  prompt?: Optional<string>;
  helpers?: HelperRow[];
  remarks?: string[];
  /** The keys of the other entries that it says in full, open or folded. Their lines in chat fold into it. */
  says?: string[];
  /** What happened, in its owner's words, and how the button that asks for them looks. */
  note?: string;
  noteButton?: "words" | "icon";
  hint?: string;
  /** The ways on from a failure, each with its price. */
  options?: Button[];
  buttons?: Button[];
  /** For a hidden roll: how it is hidden, and the button that reveals it. A game's own template places them. */
  mode?: Chip;
  reveal?: Button;
  /** It cannot be folded. */
  staysOpen?: boolean;
  /** It has Amend while it is expanded. */
  mayAmend?: boolean;
  /** The game's own icon buttons, while it is expanded. */
  tools?: Button[];
  undo?: Optional<Button>;
}

export interface HelperRow extends Row {
  prompt?: Optional<string>;
}
