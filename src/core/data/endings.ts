import type { Entry } from "../../rules/ledger/entry.ts";
import { Aftermath } from "../../rules/range/combat/kinds.ts";
import { Close } from "../../rules/table/kinds.ts";

/** The ending of a fight whose encounter has been deleted, so that an undo would have nothing to reopen. */
export function isFinal(entry: Entry): boolean {
  return (Aftermath.is(entry) || Close.is(entry)) && entry.about !== undefined && !game.combats.has(entry.about);
}
