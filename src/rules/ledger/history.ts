import type { Entry } from "./entry.ts";
import { Note, Undo } from "./kinds.ts";
import type { Ledger } from "./ledger.ts";

/** Whether an entry is something that a person did: not an undo entry, and not a rider. A checkpoint is a rider. */
export function isUserAction(entry: Entry): boolean {
  return !entry.rider && !Undo.is(entry);
}

/** The live entries that History lists, oldest first. */
export function history(ledger: Ledger): Entry[] {
  return ledger.live.filter(isUserAction);
}

/** What happened, as an entry's latest note tells it. */
export function noteOn(ledger: Ledger, entry: Entry): string | undefined {
  return ledger.followUps(entry).findLast(Note.is)?.text;
}

/** Whether an undo entry undid its target. One that came too late changes nothing. */
export function tookEffect(ledger: Ledger, undo: Undo): boolean {
  const target = ledger.get(undo.target);
  return target !== undefined && ledger.isLive(undo) && ledger.standing(target) === "undone";
}

/** Whether an entry changed nothing, so is never shown: a rival, or an undo that came too late. */
export function isVoid(ledger: Ledger, entry: Entry): boolean {
  return ledger.standing(entry) === "rival" || (Undo.is(entry) && !tookEffect(ledger, entry));
}
