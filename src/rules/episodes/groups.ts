import type { Entry } from "../ledger/entry.ts";
import { slotIdOf } from "../ledger/keys.ts";
import { Release, Undo } from "../ledger/kinds.ts";

/** What ties an entry to others on its actor: their keys, and slot ids. */
function tiesOf(entry: Entry): string[] {
  const ties = [slotIdOf(entry), ...(entry.of === undefined ? [] : [entry.of])];
  if (Undo.is(entry)) ties.push(...entry.seats);
  if (Release.is(entry)) ties.push(...entry.names, ...(entry.drops ?? []));
  return ties;
}

/**
 * Splits entries into the smallest groups that can each be judged alone: an action with its follow-ups, rivals, undos
 * and release. A group is archived whole or not at all. The groups are in the order of their last entries.
 */
export function groupEntries(ordered: readonly Entry[]): Entry[][] {
  const joined = new Map<string, string>();
  const leaderOf = (name: string): string => {
    let leader = name;
    for (let next; (next = joined.get(leader)) !== undefined;) leader = next;
    if (leader !== name) joined.set(name, leader);
    return leader;
  };
  for (const entry of ordered) {
    for (const tie of tiesOf(entry)) {
      const [mine, theirs] = [leaderOf(entry.key), leaderOf(tie)];
      if (mine !== theirs) joined.set(mine, theirs);
    }
  }
  const groups = new Map<string, Entry[]>();
  for (const entry of ordered) {
    const leader = leaderOf(entry.key);
    const group = groups.get(leader) ?? [];
    group.push(entry);
    groups.delete(leader);
    groups.set(leader, group);
  }
  return [...groups.values()];
}
