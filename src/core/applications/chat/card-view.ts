import type { Entry } from "../../../rules/ledger/entry.ts";
import { isVoid } from "../../../rules/ledger/history.ts";
import { Note, Reveal } from "../../../rules/ledger/kinds.ts";
import { Ledger } from "../../../rules/ledger/ledger.ts";
import { describeEntry, hiddenText } from "../../data/descriptions.ts";
import { idOn, locate } from "../../data/entries.ts";
import { messagesAbout, placeOf } from "../../data/messages.ts";
import { faceOf, isOfferedTo, isVisible } from "../../data/secrets.ts";
import { t } from "../../platform/language.ts";
import { textOf } from "../../platform/markup.ts";
import { entryTypeOf } from "../../registry.ts";
import type { CardSubject, RollCard } from "../../views/cards.ts";
import { orphanNotices } from "./orphan-notices.ts";

// Decides what a card shows. An entry whose type has no card shows as one line.

/** The fields of a card element that decide what it shows. */
export interface CardState {
  /** The id of its entry. */
  entry: string;
  /** The id of the message that it is in, if any. */
  message?: string;
  /** What that message stored, for when the entry's actor is gone. */
  fallback?: string;
  /** Set once the user has opened or folded a settled card. */
  expanded?: boolean;
}

export interface CardView {
  template: string;
  context: unknown;
  /** Warnings under the card. */
  notices?: string[];
}

/** The entry that a card shows. For a reveal's message, that is the revealed roll. */
export function shownEntry(ledger: Ledger, entry: Entry): Entry {
  return Reveal.is(entry) && ledger.isLive(entry) ? ledger.root(entry) : entry;
}

export function subjectOf({ entry: id, message, expanded }: CardState): CardSubject | undefined {
  const found = locate(id);
  if (!found) return undefined;
  const { ledger } = found;
  const entry = shownEntry(ledger, found.entry);
  return { ...found, entry, id: idOn(ledger, entry), expanded, inChat: !!message };
}

export function lineView(text: string, extra?: { undone?: boolean; remark?: string; folded?: boolean }): CardView {
  return { template: "core/chat/line", context: { text, ...extra } };
}

/** How many messages may follow a card before it counts as scrolled away. */
const NEAR = 6;

/** Whether a card a little above this message says what its line would. */
function isFolded({ ledger, entry }: CardSubject, message?: string): boolean {
  const root = ledger.root(entry);
  const id = (!entryTypeOf(root).card && root.about) || idOn(ledger, root);
  const [above] = messagesAbout(id);
  if (!message || !above?.isContentVisible || above.id === message || placeOf(message) - placeOf(above.id) > NEAR)
    return false;
  // With a `fallback`, it is drawn as in a message.
  const { says, note }: Partial<RollCard> = Object(cardView({ entry: id, fallback: "" })?.context);
  return Note.is(entry) ? !!note && note === entry.text : !!says?.includes(entry.key);
}

/** The template and context of a card. Undefined when the message should not show at all. */
export function cardView(state: CardState): CardView | undefined {
  const [first] = messagesAbout(state.entry);
  if (first && state.message && first.id !== state.message) return undefined;
  const subject = subjectOf(state);
  if (!subject) return lineView(textOf(state.fallback ?? ""), { remark: t("Card.gone") });
  const { ledger, entry } = subject;
  if (isVoid(ledger, entry)) return undefined;
  const visible = isVisible(ledger, entry);
  if (!visible && !isOfferedTo(subject)) return lineView(hiddenText(ledger, entry));
  const movedToReveal =
    state.fallback !== undefined && state.entry === subject.id && !entry.of && ledger.revealOf(entry);
  const type = entryTypeOf(entry);
  const card = movedToReveal ? undefined : visible ? type.card : type.offer?.card;
  const notices = orphanNotices(subject);
  if (!card) {
    const undone = ledger.standing(entry) === "undone";
    const folded = !undone && !notices.length && isFolded(subject, state.message);
    return { ...lineView(describeEntry(ledger, entry), { undone, folded }), notices };
  }
  const context = card.view(subject);
  return context
    ? { template: card.template, context: { ...context, portrait: faceOf(subject.actor) }, notices }
    : undefined;
}
