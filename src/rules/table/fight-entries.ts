import type { Entry } from "../ledger/entry.ts";
import { slotIdOf } from "../ledger/keys.ts";
import { Undo } from "../ledger/kinds.ts";
import type { Ledger } from "../ledger/ledger.ts";

/** An actor's own entries that belong to these encounters, with all that follows from them and any undo of them. */
export function fightEntries(ledger: Ledger, fights: readonly string[]): Entry[] {
  const found: Entry[] = [];
  const known = new Set<string | undefined>();
  for (const entry of ledger.entries.filter((each) => ledger.owns(each))) {
    // Rounds, and the slots of an encounter's entries, are named after its id.
    const named = [entry.slot, entry.round, entry.about].some((name) => fights.some((id) => name?.includes(id)));
    const links = [entry.of, ...(entry.needs ?? []), ...(Undo.is(entry) ? entry.seats : [])];
    if (!named && !links.some((link) => known.has(link))) continue;
    found.push(entry);
    known.add(entry.key).add(slotIdOf(entry));
  }
  return found;
}
