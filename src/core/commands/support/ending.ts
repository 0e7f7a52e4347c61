import type { Kind } from "../../../rules/ledger/entry.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { endingTopic } from "../../../rules/table/encounters.ts";
import { ledgerOf } from "../../data/actors.ts";
import type { AnyActor, AnyCombat } from "../../data/types.ts";
import { post } from "./chat.ts";

/** Finishes ending an encounter, once any entry of this kind is written. Resolves to that entry's id. */
export async function finishEnding(party: AnyActor, combat: AnyCombat, kind: Kind): Promise<string | undefined> {
  const id = combat.id ?? "";
  const ending = ledgerOf(party).holder(endingTopic(id), kind);
  // An earlier call may have been cut off before its card.
  if (ending) await post(party, ending);
  // Players cannot delete an encounter. For them the entry is what ends it.
  if (game.user.isGM && game.combats.has(id)) await combat.delete();
  return ending && idOf(ending);
}
