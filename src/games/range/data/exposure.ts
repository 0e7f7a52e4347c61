import { ledgerAt, partyLedger } from "../../../core/data/actors.ts";
import { idOn } from "../../../core/data/entries.ts";
import { openWhile } from "../../../core/data/open-entries.ts";
import { OPEN_REQUEST } from "../../../core/data/requests.ts";
import type { OpenRules } from "../../../core/entry-type.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { PartyRest } from "../../../rules/range/party-kinds.ts";
import { owesExposure } from "../../../rules/range/party-rest.ts";

function isOwed(party: Ledger, rest: PartyRest): boolean {
  return rest.members.some(({ uuid }) => owesExposure(party, rest, ledgerAt(uuid)));
}

/** A party rest is open as any request is, and while a member lacks the corruption that the GM set. */
export const OPEN_PARTY_REST: OpenRules<PartyRest> = openWhile(
  (found) => OPEN_REQUEST.maybe(found) || isOwed(found.ledger, found.entry),
  "mayLapse",
);

/** The ids of the latest party rests in which a member who joined lacks the corruption that the GM set. */
export function restsOwingExposure(): string[] {
  const party = partyLedger();
  return party
    .all(PartyRest)
    .slice(-3)
    .filter((rest) => isOwed(party, rest))
    .map((rest) => idOn(party, rest));
}
