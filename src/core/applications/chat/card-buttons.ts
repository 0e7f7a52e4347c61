import { noteOn } from "../../../rules/ledger/history.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { reveal } from "../../commands/reveal.ts";
import { nameOf } from "../../data/secrets.ts";
import { isCharacterOf } from "../../data/sharing.ts";
import { line, quoted, t } from "../../platform/language.ts";
import type { CardSubject, RollCard } from "../../views/cards.ts";
import type { Button, Chip, Handlers } from "../../views/widgets.ts";
import { iconButton } from "../buttons.ts";
import { openCopy } from "../dialogs/copy-form.ts";
import { openNote } from "../dialogs/note-form.ts";
import { undoAction } from "../undo-action.ts";

// The small buttons that any game's cards may have.

export function copyButton(): Button {
  return { ...iconButton("copy", t("Copy.title"), "fa-copy"), always: true };
}

export function revealButton({ actor, ledger, entry }: CardSubject): Button | undefined {
  const offered = actor.isOwner && ledger.isLive(entry) && currentHide(ledger, entry);
  return offered ? { action: "reveal", label: t("Card.reveal"), icon: "fa-eye" } : undefined;
}

/** The chip that says how a hidden entry is hidden. Undefined for a public one. */
export function modeChip({ ledger, entry }: CardSubject): Chip | undefined {
  const hide = currentHide(ledger, entry);
  return hide && { label: t(`Mode.${hide.mode}`), icon: "fa-eye-slash" };
}

/** A roll's story. Once it is settled, whoever plays the character is asked for one in words; other owners get an icon. */
function storyParts({ actor, ledger, entry }: CardSubject, isSettled: boolean): Pick<RollCard, "note" | "noteButton"> {
  const note = noteOn(ledger, entry);
  if (!actor.isOwner || !ledger.owns(entry) || !ledger.isLive(entry)) return { note };
  const isTeller = isCharacterOf(actor, game.user) || entry.by === game.user.id;
  return { note, noteButton: isSettled && isTeller && !note ? "words" : "icon" };
}

/** What every game's roll card says in the same way. `skill` is the name of what was rolled. */
export function rollParts(
  subject: CardSubject,
  skill: string,
  isSettled: boolean,
): Pick<RollCard, "skill" | "aim" | "mode" | "reveal" | "note" | "noteButton"> {
  const { actor, entry, inChat } = subject;
  return {
    skill: line(!inChat && nameOf(actor, entry), skill),
    aim: quoted(entry.text),
    mode: modeChip(subject),
    reveal: revealButton(subject),
    ...storyParts(subject, isSettled),
  };
}

export const CARD_ACTIONS: Handlers<CardSubject> = {
  undo: undoAction,
  copy: ({ id }) => openCopy(id),
  note: ({ id, ledger, entry }) => openNote(id, t("Card.note"), noteOn(ledger, entry)),
  reveal: ({ id }) => reveal(id),
};
