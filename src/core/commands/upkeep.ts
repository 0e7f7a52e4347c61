import { markFoe } from "../../games/range/commands/support/token-status.ts";
import type { AdventurerActor } from "../../games/range/data/actors.ts";
import { unsettledRolls } from "../../games/range/data/rolls.ts";
import type { WorldlinerActor } from "../../games/worldlines/data/actors.ts";
import { unsealedChecks } from "../../games/worldlines/data/checks.ts";
import type { Draft, Entry } from "../../rules/ledger/entry.ts";
import { Undo } from "../../rules/ledger/kinds.ts";
import { draftSeal } from "../../rules/range/help.ts";
import { draftLoanSeal } from "../../rules/worldlines/follow-ups.ts";
import { stillExists } from "../../rules/worldlines/worldliner.ts";
import { isActor, ledgerOf, type AnyActor, type Ledgers } from "../data/actors.ts";
import { itemsOf } from "../data/items.ts";

/** Spares most clicks a second reading of the ledger: only a helped roll that is open, or that this click reopens, can. */
function mayNeedSeal(actor: AdventurerActor, written: readonly Entry[]): boolean {
  return written.some(Undo.is) || unsettledRolls(actor).some(({ helps }) => helps.length);
}

/** A roller's next write seals what others did for their rolls, so that it outlives those others. */
export function sealsDue(actor: AnyActor, ledgers: Ledgers, written: readonly Entry[]): Draft[] {
  if (isActor(actor, "worldliner"))
    return unsealedChecks(actor, ledgers).flatMap((result) => draftLoanSeal(result) ?? []);
  if (!isActor(actor, "adventurer") || !mayNeedSeal(actor, written)) return [];
  return unsettledRolls(actor, ledgers)
    .filter(({ outcome, held }) => outcome === "helped" && !held)
    .map(draftSeal);
}

/** Deletes items whose crafting was undone or lost to a rival. The sheet already leaves them out. */
async function clearUncrafted(actor: WorldlinerActor): Promise<void> {
  const gone = itemsOf(actor, "equipment").flatMap(({ id, system }) =>
    id && !stillExists(system, ledgerOf(actor)) ? [id] : [],
  );
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
}

/** Brings the documents that copy a ledger's state into line with it. */
export async function mirror(actor: AnyActor): Promise<void> {
  if (isActor(actor, "worldliner")) await clearUncrafted(actor);
  else await markFoe(actor);
}
