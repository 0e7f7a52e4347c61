import type { Ledgers } from "../../../../core/data/types.ts";
import type { Draft, Entry } from "../../../../rules/ledger/entry.ts";
import { Undo } from "../../../../rules/ledger/kinds.ts";
import { draftSeal } from "../../../../rules/range/help.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { unsettledRolls } from "../../data/rolls.ts";

/** Spares most writes a second reading of the ledger: a seal is due only for a helped roll that is open, or reopened. */
function mayNeedSeal(actor: AdventurerActor, written: readonly Entry[]): boolean {
  return written.some(Undo.is) || unsettledRolls(actor).some(({ helps }) => helps.length);
}

/** A roller's next write seals the help that saved their rolls, so that the results outlive the helpers. */
export function helpSeals(actor: AdventurerActor, ledgers: Ledgers, written: readonly Entry[]): Draft[] {
  if (!mayNeedSeal(actor, written)) return [];
  return unsettledRolls(actor, ledgers)
    .filter(({ outcome, held }) => outcome === "helped" && !held)
    .map(draftSeal);
}
