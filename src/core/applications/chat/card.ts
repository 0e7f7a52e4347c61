import type { Located } from "../../data/actors.ts";
import type { Handlers } from "../buttons.ts";

/** The entry that a card shows, found afresh for each draw and each click. */
export interface CardSubject extends Located {
  id: string;
  expanded?: boolean;
  /** A message names its speaker; elsewhere the card has to. */
  inChat: boolean;
}

/** A kind of card: a template, what to fill it with, and what its buttons do. */
export interface CardType {
  template: string;
  /** Undefined hides the message. */
  view(shown: CardSubject): object | undefined;
  actions: Handlers<CardSubject>;
}
