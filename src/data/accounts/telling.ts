import type { Entry, Kind } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";

export type Telling = readonly [kind: string, tell: (entry: Entry, ledger: Ledger) => string];

/** Pairs a kind of entry with the line of plain text that tells it. */
export function telling<Fields>(kind: Kind<Fields>, tell: (entry: Entry & Fields, ledger: Ledger) => string): Telling {
  return [kind.name, (entry, ledger) => (kind.is(entry) ? tell(entry, ledger) : "")];
}
