import { LedgerModel, ledgerSchema, type LedgerSchema } from "./ledger-model.ts";

export const PARTY_ID = "failForwardParty";

/** Holds what belongs to the whole table. Everyone owns it, because players cannot write a setting or a Combat. */
export class PartyModel extends LedgerModel<LedgerSchema> {
  static override defineSchema(): LedgerSchema {
    return ledgerSchema();
  }
}
