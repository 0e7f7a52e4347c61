import type { Ledger } from "../../rules/ledger/ledger.ts";
import { readLedger } from "../../rules/read.ts";
import { format, ledger, type Stored, type Whole } from "./fields.ts";

export type LedgerSchema = { format: Whole; ledger: Stored };

export function ledgerSchema(): LedgerSchema {
  return { format: format(), ledger: ledger() };
}

/** What every actor type shares: a ledger, read each time the actor is prepared. */
export abstract class LedgerModel<Schema extends LedgerSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  declare reading: Ledger;

  override prepareBaseData(this: {
    parent: { uuid: string | null };
    ledger: Readonly<Record<string, unknown>>;
    reading: Ledger;
  }): void {
    this.reading = readLedger(this.parent.uuid ?? "", this.ledger);
  }
}
