import type { Entry, Kind } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { numeral, signed, t } from "../../platform/language.ts";

export type Telling = readonly [kind: string, tell: (entry: Entry, ledger: Ledger) => string];

/** Pairs a kind of entry with the line of plain text that tells it. */
export function telling<Fields>(kind: Kind<Fields>, tell: (entry: Entry & Fields, ledger: Ledger) => string): Telling {
  return [kind.name, (entry, ledger) => (kind.is(entry) ? tell(entry, ledger) : "")];
}

/** "Fatigue +1" or "Fatigue → 0". */
export function amountText(what: string, { to, by = 0 }: { to?: number; by?: number }): string {
  return to === undefined
    ? t("Effect.movedBy", { what, value: signed(by) })
    : t("Effect.setTo", { what, value: numeral(to) });
}
