import { COMBAT_ACCOUNTS } from "../../games/range/data/combat-text.ts";
import { RANGE_ACCOUNTS } from "../../games/range/data/text.ts";
import { activitiesIn } from "../../games/worldlines/data/modes-of-play.ts";
import { WORLDLINES_ACCOUNTS } from "../../games/worldlines/data/text.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { Note, Reveal, Undo } from "../../rules/ledger/kinds.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { line, quoted, t } from "../platform/language.ts";
import { telling } from "./accounts/telling.ts";
import { ledgerOf } from "./actors.ts";
import { TABLE_ACCOUNTS } from "./table-entries.ts";

function describeKey(ledger: Ledger, key: string | undefined): string {
  const entry = ledger.get(key);
  return entry && !Undo.is(entry) ? describeEntry(ledger, entry) : "";
}

const ACCOUNTS = new Map([
  telling(Undo, (undo, ledger) => t("Entry.undo", { what: describeKey(ledger, undo.target) })),
  telling(Reveal, (reveal, ledger) => t("Entry.reveal", { what: describeKey(ledger, reveal.of) })),
  telling(Note, (note) => line(t("Entry.note"), quoted(note.text))),
  ...RANGE_ACCOUNTS,
  ...COMBAT_ACCOUNTS,
  ...TABLE_ACCOUNTS,
  ...WORLDLINES_ACCOUNTS,
]);

/** One line of plain text for an entry: what History lists, chat stores and a refusal names. */
export function describeEntry(ledger: Ledger, entry: Entry): string {
  return ACCOUNTS.get(entry.kind)?.(entry, ledger) ?? t("Entry.bookkeeping");
}

/** What everyone did in a Downtime Phase, a line each. */
export function activityLines(downtime: Entry): string[] {
  return activitiesIn(downtime).map(({ actor, activity }) =>
    t("Entry.by", { name: actor.name, text: describeEntry(ledgerOf(actor), activity) }),
  );
}
