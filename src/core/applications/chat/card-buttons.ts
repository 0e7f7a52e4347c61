import { Note } from "../../../rules/ledger/kinds.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { reveal } from "../../commands/reveal.ts";
import { t } from "../../platform/language.ts";
import type { CardSubject } from "../../views/cards.ts";
import type { Button, Chip, Handler, Handlers } from "../../views/widgets.ts";
import { iconButton } from "../buttons.ts";
import { openCopy } from "../dialogs/copy-form.ts";
import { openNote } from "../dialogs/note-form.ts";
import { undoAction } from "../undo-action.ts";

// The small buttons that any game's cards may have.

export function toggleButton(expanded: boolean): Button {
  return {
    ...iconButton("toggle", t("Card.details"), expanded ? "fa-chevron-up" : "fa-chevron-down"),
    expanded: expanded ? "true" : "false",
  };
}

export function copyButton(): Button {
  return { ...iconButton("copy", t("Copy.title"), "fa-copy"), always: true };
}

export function revealButton({ actor, ledger, entry }: CardSubject): Button | undefined {
  const offered = actor.isOwner && ledger.standing(entry) === "live" && currentHide(ledger, entry);
  return offered ? { action: "reveal", label: t("Card.reveal"), icon: "fa-eye" } : undefined;
}

/** The chip that says how a hidden entry is hidden. Undefined for a public one. */
export function modeChip({ ledger, entry }: CardSubject): Chip | undefined {
  const hide = currentHide(ledger, entry);
  return hide && { label: t(`Mode.${hide.mode}`), icon: "fa-eye-slash" };
}

/** The handler of a card's button that writes or edits its note. */
export function noteAction(title: () => string): Handler<CardSubject> {
  return ({ id, ledger, entry }) => openNote(id, title(), ledger.followUps(entry).findLast(Note.is)?.text);
}

export const CARD_ACTIONS: Handlers<CardSubject> = {
  undo: undoAction,
  copy: ({ id }) => openCopy(id),
  reveal: ({ id }) => reveal(id),
};
