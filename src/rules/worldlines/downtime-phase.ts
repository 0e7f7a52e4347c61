import type { Entry } from "../ledger/entry.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { Downtime, DowntimeClose } from "./kinds.ts";

// Whether a Downtime Phase is open.

/** The entry that closed a Downtime Phase. */
export function closeOf(party: Ledger, downtime: Entry): Entry | undefined {
  return party.followUps(downtime).find(DowntimeClose.is);
}

/** The Downtime Phase that is open, if any. */
export function openDowntime(party: Ledger): Entry | undefined {
  const latest = party.all(Downtime).at(-1);
  return latest && !closeOf(party, latest) ? latest : undefined;
}
