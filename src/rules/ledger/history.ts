import type { Entry } from "./entry.ts";
import { Undo } from "./kinds.ts";
import type { Ledger } from "./ledger.ts";

/** Whether an entry is something that a person did: not an undo entry, and not a rider. A checkpoint is a rider. */
export function isUserAction(entry: Entry): boolean {
  return !entry.rider && !Undo.is(entry);
}

/** The live entries that History lists, oldest first. */
export function history(ledger: Ledger): Entry[] {
  return ledger.live.filter(isUserAction);
}

/** Whether an undo entry undid its target. One that came too late changes nothing. */
export function tookEffect(ledger: Ledger, undo: Undo): boolean {
  const target = ledger.get(undo.target);
  return target !== undefined && ledger.standing(undo) === "live" && ledger.standing(target) === "undone";
}
