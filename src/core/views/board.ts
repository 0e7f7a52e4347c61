import type { Clock } from "../../rules/table/clocks.ts";
import type { AnyActor } from "../data/types.ts";
import type { Button, Chip, Meter, Optional, Row } from "./widgets.ts";

/** Something that the table is waiting for one character to do. */
export interface Wait {
  /** The same for as long as this wait lasts: the id of its entry or its round. */
  id: string;
  actor: AnyActor;
  text: string;
  /** When the wait began, if the ledgers know. */
  since?: number;
  /** The id of the card that it is done from, or else the buttons that do it. */
  card?: string;
  buttons?: Button[];
  /** How a GM ends the wait without them. */
  close?: Pick<Button, "action" | "value" | "label">;
}

/** What the board's template draws. */
export interface BoardView {
  isGM: boolean;
  /** The game's own buttons. */
  tools?: Button[];
  chips: Chip[];
  /** "4 checks and 1 consequence", if there is any news. */
  news: string;
  /** Each card here and in `help` is an entry's id. */
  waiting: { cards: string[]; rows: Row[] };
  awaited: Row[];
  help: string[];
  clocks: ClockRow[];
  members: MemberRow[];
  stash?: StackRow[];
  /** What the fallen in a running encounter carry. */
  loot: Row[];
  sections?: BoardSection[];
  starters: StartersView;
  /** The user has a blank character to fill in, so the starters come near the top. */
  isChoosing: boolean;
  hasPreparedFight: boolean;
}

/** What the partial `starters` draws. */
export interface StartersView {
  hasCreation: boolean;
  hasRules: boolean;
  /** For a GM. `imported` is its name, once it is in the world. */
  adventure: Optional<{ imported?: string }>;
}

/** A section that a game adds to the board. */
export interface BoardSection {
  id: string;
  icon: string;
  heading: string;
  /** Shown when it has no rows. */
  empty?: string;
  rows: Row[];
}

export interface ClockRow extends Clock {
  /** "4 of 6". */
  count: string;
  detail: string;
  mayEdit: boolean;
}

/** What the `stacks` partial draws for an item that is counted. */
export interface StackRow {
  id: string;
  name: string;
  img: string | null;
  description: string;
  quantity: number;
  max: number;
  wear?: { value: number; max: number };
  /** The user may open its sheet. */
  opens: boolean;
  /** Its numbers cannot be typed over. */
  isFixed: boolean;
  chips: Chip[];
  /** It has the buttons for one fewer and one more. */
  editable: boolean;
  give: Optional<Button>;
  /** The ids of the offers of it that the user may withdraw. */
  offers: string[];
  mayRepair: Optional<boolean>;
  mayDelete: boolean;
}

/** How a character is faring. */
export interface MemberCondition {
  chips: Chip[];
  meter?: Meter;
}

export interface MemberRow extends MemberCondition {
  name: string;
  img: string | null;
  uuid: string;
  /** The user may open its sheet. */
  opens: boolean;
  away: boolean;
  /** The user may mark it away or back. */
  isMine: boolean;
}
