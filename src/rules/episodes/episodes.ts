import { isAmong } from "../ledger/digests.ts";
import type { Entry } from "../ledger/entry.ts";
import { nonceOf, slotOf } from "../ledger/keys.ts";
import { Episode } from "../ledger/kinds.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { withFollowUps } from "../ledger/undo.ts";

/** An episode's id in the API, its entry's topic, and the name of its documents. */
export function episodeId(number: number): string {
  return `episode-${number}`;
}

/** The titles of the closed episodes, oldest first. */
export function closedTitles(party: Ledger): readonly string[] {
  return party.checkpoint?.episodes ?? [];
}

/** The close that has begun and is not finished, if any. */
export function unfinishedClose(party: Ledger): Episode | undefined {
  return party.all(Episode).find(({ number }) => number === closedTitles(party).length + 1);
}

/** Whether an unfinished close is archiving this entry, so that nothing more may be done about it. */
export function isBeingArchived(party: Ledger, ledger: Ledger, entry: Entry): boolean {
  const close = unfinishedClose(party);
  return !!close && entry.at <= (close.upTo[ledger.uuid] ?? -1) && !close.carried.includes(nonceOf(entry));
}

/** Whether an entry's effects are part of a checkpoint's numbers. */
export function isCounted(ledger: Ledger, { key }: Entry): boolean {
  return !!ledger.checkpoint?.counted[key];
}

/** Whether a checkpoint has counted an entry or its follow-ups, or an unfinished close may, so that it cannot be undone. */
export function isPastUndoing(party: Ledger, ledger: Ledger, entry: Entry): boolean {
  const isInClose = entry.at <= (unfinishedClose(party)?.upTo[ledger.uuid] ?? -1);
  return isInClose || withFollowUps(ledger, entry).some((each) => isCounted(ledger, each));
}

/** Whether a key is among the latest that were archived. */
export function wasArchived({ checkpoint }: Ledger, key: string): boolean {
  return isAmong(checkpoint?.gone)(nonceOf({ key })) || isAmong(checkpoint?.taken)(slotOf(key) ?? "");
}
