import { refuse } from "../../../rules/refusal.ts";
import { Welcome } from "../../../rules/table/kinds.ts";
import { partyActor } from "../../data/actors.ts";
import { PARTY_ID } from "../../data/models/party.ts";
import type { AnyActor } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import { selfCheck } from "../../platform/self-check.ts";
import { write } from "./transaction.ts";

/** Creates the party actor if it is missing. It runs without a click, because players need the party and cannot create it. */
export async function ensureParty(): Promise<void> {
  // Creating one with a taken id replaces it, so a party that failed to load is left alone.
  if (partyActor() || selfCheck.game || game.actors.invalidDocumentIds.has(PARTY_ID) || !game.user.isGM) return;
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

/** The link that lets only a GM undo what a GM writes on the party, which everyone owns. */
export function byGM(): { gm?: true } {
  return game.user.isGM ? { gm: true } : {};
}

/** Posts a new world's first card. It is a rider, so History does not list it. */
export async function welcome(): Promise<void> {
  const party = partyActor();
  if (party) await write(party, Welcome.draft({ topic: "welcome", rider: true }), { chat: true });
}
