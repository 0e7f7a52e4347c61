import { isAmong } from "../../rules/ledger/digests.ts";
import { referencesOf, splitId } from "../../rules/ledger/keys.ts";
import { Keep } from "../../rules/ledger/kinds.ts";
import { entryTypeOf } from "../registry.ts";
import { ledgerAt } from "./actors.ts";
import type { Located } from "./types.ts";

// An accepted effect stays in its actor's numbers even if a race kills its cause on another actor. It is then an orphan.

/** Whether an entry or a slot is known, and no longer live. What was deleted or archived has not died. */
function hasDied(id: string): boolean {
  const { on, key } = splitId(id);
  const ledger = ledgerAt(on);
  const entry = ledger?.get(key);
  if (!ledger) return false;
  if (ledger.checkpoint?.deadCauses?.includes(key)) return true;
  return entry ? !ledger.isLive(entry) : ledger.isDead(key) && !isAmong(ledger.checkpoint?.taken)(key);
}

/** Whether this is a standing effect whose cause has died, and that nobody has chosen to keep. */
export function isOrphan(found: Located): boolean {
  const { ledger, entry } = found;
  const { cause } = entryTypeOf(entry);
  if (!cause || !ledger.owns(entry) || !ledger.isLive(entry)) return false;
  const holds = cause.holds?.(found) ?? !referencesOf(entry).some(hasDied);
  return !holds && !ledger.followUps(entry).some(Keep.is);
}
