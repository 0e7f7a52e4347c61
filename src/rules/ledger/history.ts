import type { Entry } from "./entry.ts";
import { Undo } from "./kinds.ts";
import type { Ledger } from "./ledger.ts";

/** Something that a person did: no tombstone, and no bookkeeping. */
export function isUserAction(entry: Entry): boolean {
  return !entry.rider && !Undo.is(entry);
}

/** Oldest first. */
export function history(ledger: Ledger): Entry[] {
  return ledger.live.filter(isUserAction);
}

/** False for a tombstone that came too late to change anything. */
export function tookEffect(ledger: Ledger, undo: Undo): boolean {
  const target = ledger.get(undo.target);
  return target !== undefined && ledger.standing(undo) === "live" && ledger.standing(target) === "undone";
}
