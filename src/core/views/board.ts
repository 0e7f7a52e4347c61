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

export interface BoardSection {
  id: string;
  icon: string;
  heading: string;
  /** Shown when it holds nothing. */
  empty?: Optional<string>;
  rows?: Row[];
  /** The ids of the entries whose cards it shows. */
  cards?: string[];
  members?: MemberRow[];
  stacks?: StackRow[];
  clocks?: ClockRow[];
}

export interface ClockRow extends Pick<Clock, "id" | "name" | "size" | "filled" | "kind"> {
  /** "4 of 6". */
  count: string;
  detail: string;
  buttons: Button[];
  menu: Button[];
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
  fewer: Optional<Button>;
  more: Optional<Button>;
  menu: Button[];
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
  tools: Button[];
}
