import type { Entry } from "../../rules/ledger/entry.ts";
import type { Undo } from "../../rules/ledger/kinds.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import type { RecapPart } from "../entry-type.ts";
import { numeral, signed, t } from "../platform/language.ts";
import { actorTypeOf, entryTypeOf } from "../registry.ts";
import { actorAt } from "./actors.ts";
import { diceOf } from "./entries.ts";
import { isVisible } from "./secrets.ts";
import type { Located } from "./types.ts";

/** One line of plain text for an entry: what History lists, chat stores and a refusal names. */
export function describeEntry(ledger: Ledger, entry: Entry): string {
  return entryTypeOf(entry).describe?.(entry, ledger) ?? t("Entry.bookkeeping");
}

/** An entry's description, or only the word that it is hidden if this user may not see it. */
export function describeIfVisible(ledger: Ledger, entry: Entry): string {
  return isVisible(ledger, entry) ? describeEntry(ledger, entry) : hiddenText(ledger, entry);
}

/** What stands in for an entry that its reader may not see. */
export function hiddenText(ledger: Ledger, entry: Entry): string {
  return t(diceOf(ledger.root(entry)) ? "Entry.hidden" : "Entry.hiddenOther");
}

/** The `recap` of an entry type that reads there as it does in History. */
export function recapLine(tally: string): (found: Located) => RecapPart {
  return ({ ledger, entry }) => ({ tally, text: describeEntry(ledger, entry) });
}

/** "Name: text". */
export function labelled(name: string, text: string): string {
  return t("Entry.by", { name, text });
}

/** "Fatigue +1", "Fatigue → 0" or "Fatigue: no change". */
export function amountText(what: string, { to, by = 0 }: { to?: number; by?: number }): string {
  if (to !== undefined) return t("Effect.setTo", { what, value: numeral(to) });
  return by ? t("Effect.movedBy", { what, value: signed(by) }) : t("Effect.unchanged", { what });
}

/** For each number that an undo does not simply put back, what becomes of it and why. */
export function exceptionTexts(ledger: Ledger, exceptions: NonNullable<Undo["exceptions"]>): string[] {
  const actor = actorAt(ledger.uuid);
  return exceptions.map((each) => {
    const what = (actor && actorTypeOf(actor)?.numberName?.(each)) ?? each.type;
    return t(each.from === each.to ? "Undo.stays" : "Undo.becomes", { what, value: numeral(each.to) });
  });
}
