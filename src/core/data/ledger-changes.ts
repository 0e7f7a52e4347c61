import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";

// Finds out which entries have changed, so that whatever is worked out from ledgers can follow the change.

/** How one actor's ledger differs from when it was last looked at. */
export interface LedgerChange {
  ledger: Ledger;
  /** The new entries, if nothing else differs. */
  appended?: Entry[];
  /** The ledger as it was. */
  before?: Ledger;
}

const prepared = new Set<string>();
const seen = new Map<string, Ledger>();
const listeners: ((change: LedgerChange) => void)[] = [];

/** Records that an actor was prepared with a different ledger. */
export function notePrepared(uuid: string): void {
  prepared.add(uuid);
}

export function onLedgerChange(listener: (change: LedgerChange) => void): void {
  listeners.push(listener);
}

/** Tells the listeners of every change since the last call. It reads the ledgers afresh, because a clone is prepared under its original's UUID. */
export function announceChanges(ledgerAt: (uuid: string) => Ledger | undefined): void {
  for (const uuid of prepared) {
    prepared.delete(uuid);
    const [before, ledger] = [seen.get(uuid), ledgerAt(uuid)];
    if (!ledger || ledger === before) continue;
    seen.set(uuid, ledger);
    const change = { ledger, before, appended: before && ledger.appendedSince(before) };
    for (const listener of listeners) listener(change);
  }
}
