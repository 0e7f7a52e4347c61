import { Welcome } from "../../../rules/table/kinds.ts";
import { partyActor } from "../../data/actors.ts";
import { write } from "../support/transaction.ts";

/** A new world's first card. It is a rider because it is nobody's click, and so not for History. */
export async function welcome(): Promise<void> {
  const party = partyActor();
  if (party) await write(party, Welcome.draft({ topic: "welcome", rider: true }), { chat: true });
}
