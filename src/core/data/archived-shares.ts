import type { Part } from "../../rules/episodes/parts.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";

// What an archived ledger cannot work out for itself, because the entries that it depends on are elsewhere.

type Share = Pick<Part["actors"][string], "landed" | "revealed" | "name">;

const shares = new WeakMap<Ledger, Share>();

export function noteArchivedShare(ledger: Ledger, share: Share): void {
  shares.set(ledger, share);
}

/** What was recorded when this ledger's entries were archived. Undefined for an actor's own ledger. */
export function archivedShare(ledger: Ledger): Share | undefined {
  return shares.get(ledger);
}
