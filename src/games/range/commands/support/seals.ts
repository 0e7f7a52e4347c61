import type { Ledgers } from "../../../../core/data/types.ts";
import type { Draft, Entry } from "../../../../rules/ledger/entry.ts";
import { Undo } from "../../../../rules/ledger/kinds.ts";
import { draftSeal } from "../../../../rules/range/help.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { unsettledRolls } from "../../data/rolls.ts";

/** A quick test that spares most writes a second parse of the ledger: only a helped roll that is open, or reopened, needs a seal. */
function mayNeedSeal(actor: AdventurerActor, written: readonly Entry[]): boolean {
  return written.some(Undo.is) || unsettledRolls(actor).some(({ helps }) => helps.length);
}

/** The seals for a roller's next write. They copy the help that saved their rolls, so the results survive a helper's deletion. */
export function helpSeals(actor: AdventurerActor, ledgers: Ledgers, written: readonly Entry[]): Draft[] {
  if (!mayNeedSeal(actor, written)) return [];
  return unsettledRolls(actor, ledgers)
    .filter(({ outcome, held }) => outcome === "helped" && !held)
    .map(draftSeal);
}
