import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { parseLedger } from "../../registry.ts";
import { formatField, ledgerField, type IntegerField, type LedgerField } from "./fields.ts";

export type LedgerSchema = { format: IntegerField; ledger: LedgerField };

export function ledgerSchema(): LedgerSchema {
  return { format: formatField(), ledger: ledgerField() };
}

/** What every actor type shares: a ledger, read each time the actor is prepared. */
export abstract class LedgerModel<Schema extends LedgerSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  declare parsedLedger: Ledger;

  override prepareBaseData(this: {
    parent: { uuid: string | null };
    ledger: Readonly<Record<string, unknown>>;
    parsedLedger: Ledger;
  }): void {
    this.parsedLedger = parseLedger(this.parent.uuid ?? "", this.ledger);
  }
}
