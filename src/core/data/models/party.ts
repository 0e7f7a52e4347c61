import { PARTY_REPLAY, type Clock } from "../../../rules/table/clocks.ts";
import { prepareQuantities, startingQuantities } from "../items.ts";
import { LedgerModel, ledgerSchema, prepareReplay, type LedgerSchema } from "./ledger-model.ts";

export const PARTY_ID = "failForwardParty";

/** Holds what belongs to the whole table. Everyone owns it, because players cannot write a setting or a Combat. */
export class PartyModel extends LedgerModel<LedgerSchema> {
  /** Read it as `clocks`. */
  declare prepared: readonly Clock[];

  get clocks(): readonly Clock[] {
    return this.replayed(this.prepared);
  }

  static override defineSchema(): LedgerSchema {
    return ledgerSchema();
  }

  override prepareDerivedData(): void {
    const replay = prepareReplay(this, PARTY_REPLAY, startingQuantities(this.parent));
    this.prepared = replay.marks.clocks;
    prepareQuantities(this.parent, replay);
  }
}
