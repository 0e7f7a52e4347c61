import type { Entry } from "../ledger/entry.ts";
import { isUserAction } from "../ledger/history.ts";
import type { Ledger } from "../ledger/ledger.ts";

/** By user id, the time of the last thing that they did, up to `until`. */
export function lastActed(ledgers: readonly Ledger[], until = Infinity): Record<string, number> {
  const times: Record<string, number> = {};
  for (const { entries } of ledgers) {
    for (const entry of entries)
      if (entry.at <= until && entry.at > (times[entry.by] ?? 0) && isUserAction(entry)) times[entry.by] = entry.at;
  }
  return times;
}

/** The latest `most` of a ledger's entries that are later than `after`. It reads no further back than those. */
export function entriesAfter({ entries }: Ledger, after: number, most = Infinity): Entry[] {
  const last = entries.findLastIndex(({ at }, index) => at <= after || entries.length - index > most);
  return entries.slice(last + 1);
}
