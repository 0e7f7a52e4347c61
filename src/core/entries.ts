import { Note, Release, Reveal, Undo } from "../rules/ledger/kinds.ts";
import type { Ledger } from "../rules/ledger/ledger.ts";
import { Away, Close, RollRequest, Welcome } from "../rules/table/kinds.ts";
import { SheetEdit } from "../rules/table/sheet-edits.ts";
import { requestCard } from "./applications/chat/request-card.ts";
import { welcomeCard } from "./applications/chat/welcome-card.ts";
import { revertSheetEdit } from "./commands/edit-sheet.ts";
import { describeEntry } from "./data/descriptions.ts";
import { memberNames, requestWaits, suggestionText } from "./data/requests.ts";
import { sheetEditText } from "./data/sheet-edit-text.ts";
import { entryType } from "./entry-type.ts";
import { line, quoted, t } from "./platform/language.ts";

// The kinds of entry that every game has.

function describeKey(ledger: Ledger, key: string | undefined): string {
  const entry = ledger.get(key);
  return entry && !Undo.is(entry) ? describeEntry(ledger, entry) : "";
}

export const CORE_ENTRIES = [
  entryType(Undo, { describe: ({ target }, ledger) => t("Entry.undo", { what: describeKey(ledger, target) }) }),
  entryType(Reveal, { describe: ({ of }, ledger) => t("Entry.reveal", { what: describeKey(ledger, of) }) }),
  entryType(Note, { describe: ({ text }) => line(t("Entry.note"), quoted(text)) }),
  entryType(Release),
  entryType(Welcome, { describe: () => t("Welcome.title"), card: welcomeCard }),
  entryType(RollRequest, {
    describe: (request) =>
      line(t("Request.for", { names: memberNames(request) }), quoted(request.text), suggestionText(request)),
    card: requestCard,
    waits: (request) => requestWaits(request, t("Wait.request", { text: request.text ?? "" })),
  }),
  entryType(Close, {
    describe: ({ about }) => t(about ? "Aftermath.title" : "Request.closed"),
    undo: { endsEncounter: true },
  }),
  entryType(Away, { describe: ({ member, away }) => t(away ? "Away.is" : "Away.back", member) }),
  entryType(SheetEdit, {
    describe: sheetEditText,
    keepsBlank: true,
    undo: { isHandEdit: true, isQuiet: true, revert: revertSheetEdit },
  }),
];
