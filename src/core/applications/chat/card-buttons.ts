import { Note } from "../../../rules/ledger/kinds.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { reveal } from "../../commands/reveal.ts";
import { undo } from "../../commands/undo.ts";
import { t } from "../../platform/language.ts";
import type { Handlers } from "../buttons.ts";
import type { Button, Chip } from "../widgets.ts";
import type { CardSubject } from "./card.ts";

// The small buttons that both games' cards have.

export function iconButton(action: string, label: string, icon: string, value?: string): Button {
  return { action, label, icon, value, look: "icon" };
}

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

export function modeChip({ ledger, entry }: CardSubject): Chip | undefined {
  const hide = currentHide(ledger, entry);
  return hide && { label: t(`Mode.${hide.mode}`), icon: "fa-eye-slash" };
}

export function noteAction(title: () => string): Handlers<CardSubject>[string] {
  return async ({ id, ledger, entry }) =>
    (await import("../dialogs/note-form.ts")).openNote(id, title(), ledger.followUps(entry).findLast(Note.is)?.text);
}

export const undoAction: Handlers<{ actor: Actor.Implementation }>[string] = ({ actor }, { value }) =>
  undo(actor, value);

export const CARD_ACTIONS: Handlers<CardSubject> = {
  undo: undoAction,
  copy: async ({ id }) => (await import("../dialogs/copy-form.ts")).openCopy(id),
  reveal: ({ id }) => reveal(id),
};
