import { locate } from "../../../core/data/entries.ts";
import { openWhile } from "../../../core/data/open-entries.ts";
import type { Located } from "../../../core/data/types.ts";
import type { OpenRules } from "../../../core/entry-type.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { closeOf, openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { LoanSeal } from "../../../rules/worldlines/kinds.ts";
import { checkResult } from "./checks.ts";
import { isPending, offerAt } from "./damage-offers.ts";

// What is still open in Worldlines.

function isUnsealed({ entry }: Located): boolean {
  const check = locate(entry.about);
  return !!check && check.ledger.isLive(check.entry) && !check.ledger.followUps(check.entry).some(LoanSeal.is);
}

/** A lent die is open until the checker's own ledger has a copy. */
export const OPEN_AUGMENT: OpenRules = openWhile(isUnsealed, "stays");

/** Whether this is a check whose lent die waits for the GA. */
export function awaitsGA({ actor, ledger, entry }: Located): boolean {
  return ledger.owns(entry) && ledger.isLive(entry) && !!checkResult(actor, entry)?.waits;
}

/** A check is open while its lent die waits, and an attack until its damage is applied. */
export const OPEN_CHECK: OpenRules = {
  maybe(found) {
    const offer = offerAt(found);
    // The target may be given Health later.
    return awaitsGA(found) || (!!offer?.amount && !offer.applied);
  },
  atClose: (found) => (awaitsGA(found) || isPending(offerAt(found)) ? "mayLapse" : undefined),
};

export const OPEN_DOWNTIME: OpenRules = {
  maybe: ({ ledger, entry }) => !closeOf(ledger, entry),
  atClose: ({ ledger, entry }) => (openDowntime(ledger) === entry ? "stays" : undefined),
};

export const OPEN_STANDING_TD: OpenRules = {
  maybe: () => true,
  atClose: ({ ledger, entry }) => (ledger.isLatest(entry) ? "stays" : undefined),
};

/** A hidden check's consequence reaches the sheet only when the check is revealed. */
export const OPEN_CONSEQUENCE: OpenRules = openWhile(({ ledger, entry }) => !!currentHide(ledger, entry), "mayLapse");
