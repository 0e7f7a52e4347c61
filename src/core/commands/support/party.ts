import type { Links } from "../../../rules/ledger/entry.ts";
import { refuse } from "../../../rules/refusal.ts";
import { Welcome } from "../../../rules/table/kinds.ts";
import { partyActor } from "../../data/actors.ts";
import { PARTY_ID } from "../../data/models/party.ts";
import type { AnyActor } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import { write } from "./transaction.ts";

/** The one write that no click asks for: only a GM may create an actor, and players need this one. */
export async function ensureParty(): Promise<void> {
  // Creating one with a taken id replaces it, so a party that failed to load is left alone.
  if (partyActor() || game.actors.invalidDocumentIds.has(PARTY_ID) || !game.user.isGM) return;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  try {
    await getDocumentClass("Actor").create(
      { _id: PARTY_ID, name: t("Board.party"), type: "party", ownership },
      { keepId: true },
    );
    await welcome();
  } catch (error) {
    // Another GM, or another tab, may have been quicker.
    if (!partyActor()) throw error;
  }
}

export async function findParty(): Promise<AnyActor> {
  await ensureParty();
  return partyActor() ?? refuse("noParty");
}

/** What a GM writes on the party, only a GM takes back, although everyone owns it. */
export function byGM(): { gm?: true } {
  return game.user.isGM ? { gm: true } : {};
}

/** For an entry that may name a hidden combatant. The tracker shows what players may know of it, and History nothing. */
export function hiddenByGM(): Pick<Links, "gm" | "hide"> {
  return game.user.isGM ? { gm: true, hide: { mode: "gm", user: game.user.id } } : {};
}

/** A new world's first card. Nobody did it, so it is marked as bookkeeping and stays out of History. */
async function welcome(): Promise<void> {
  const party = partyActor();
  if (party) await write(party, Welcome.draft({ topic: "welcome", rider: true }), { chat: true });
}
