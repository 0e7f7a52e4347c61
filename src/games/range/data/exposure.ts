import { ledgerAt, partyLedger } from "../../../core/data/actors.ts";
import { idOn } from "../../../core/data/entries.ts";
import { PartyRest } from "../../../rules/range/party-kinds.ts";
import { owesExposure } from "../../../rules/range/party-rest.ts";

/** The ids of the latest party rests in which a member who joined lacks the corruption that the GM set. */
export function restsOwingExposure(): string[] {
  const party = partyLedger();
  return party
    .all(PartyRest)
    .slice(-3)
    .filter((rest) => rest.members.some(({ uuid }) => owesExposure(party, rest, ledgerAt(uuid))))
    .map((rest) => idOn(party, rest));
}
