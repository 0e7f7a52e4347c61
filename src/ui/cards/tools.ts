import { command } from "../../commands/run.ts";
import { t } from "../../platform/language.ts";
import { Note } from "../../rules/ledger/kinds.ts";
import { hiding } from "../../rules/ledger/visibility.ts";
import type { Handlers } from "../apps/press.ts";
import type { Button, Chip } from "../apps/widgets.ts";
import type { Shown } from "./card.ts";

// The small buttons that both games' cards have.

export function tool(action: string, label: string, icon: string, value?: string): Button {
  return { action, label, icon, value, look: "icon" };
}

export function toggleTool(expanded: boolean): Button {
  return {
    ...tool("toggle", t("Card.details"), expanded ? "fa-chevron-up" : "fa-chevron-down"),
    expanded: expanded ? "true" : "false",
  };
}

export function copyTool(): Button {
  return { ...tool("copy", t("Copy.title"), "fa-copy"), always: true };
}

export function revealButton({ actor, ledger, entry }: Shown): Button | undefined {
  const offered = actor.isOwner && ledger.standing(entry) === "live" && hiding(ledger, entry);
  return offered ? { action: "reveal", label: t("Card.reveal"), icon: "fa-eye" } : undefined;
}

export function modeChip({ ledger, entry }: Shown): Chip | undefined {
  const hide = hiding(ledger, entry);
  return hide && { label: t(`Mode.${hide.mode}`), icon: "fa-eye-slash" };
}

export function noteAction(title: () => string): Handlers<Shown>[string] {
  return async ({ id, ledger, entry }) =>
    (await import("../forms/note-form.ts")).openNote(id, title(), ledger.followUps(entry).findLast(Note.is)?.text);
}

export const undoAction: Handlers<{ actor: Actor.Implementation }>[string] = ({ actor }, { value }) =>
  command("undo")(actor, value);

export const TOOL_ACTIONS: Handlers<Shown> = {
  undo: undoAction,
  copy: async ({ id }) => (await import("../forms/copy-form.ts")).openCopy(id),
  reveal: ({ id }) => command("reveal")(id),
};
