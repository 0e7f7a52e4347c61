import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { numeral, signed, t } from "../platform/language.ts";
import { entryTypeOf } from "../registry.ts";
import { isVisible } from "./secrets.ts";

/** One line of plain text for an entry: what History lists, chat stores and a refusal names. */
export function describeEntry(ledger: Ledger, entry: Entry): string {
  return entryTypeOf(entry).describe?.(entry, ledger) ?? t("Entry.bookkeeping");
}

/** An entry's description, or only the word that it is hidden if this user may not see it. */
export function describeIfVisible(ledger: Ledger, entry: Entry): string {
  return isVisible(ledger, entry) ? describeEntry(ledger, entry) : t("Entry.hidden");
}

/** "Name: text". */
export function labelled(name: string, text: string): string {
  return t("Entry.by", { name, text });
}

/** "Fatigue +1" or "Fatigue → 0". */
export function amountText(what: string, { to, by = 0 }: { to?: number; by?: number }): string {
  return to === undefined
    ? t("Effect.movedBy", { what, value: signed(by) })
    : t("Effect.setTo", { what, value: numeral(to) });
}
