import { Checkpoint, Episode, Keep, Note, Release, Reveal, Undo } from "../rules/ledger/kinds.ts";
import type { Ledger } from "../rules/ledger/ledger.ts";
import { ClockEdit, Tick } from "../rules/table/clocks.ts";
import { Away, Close, Narration, RollRequest, Welcome } from "../rules/table/kinds.ts";
import { latestAway } from "../rules/table/requests.ts";
import { SheetEdit } from "../rules/table/sheet-edits.ts";
import { narrationCard } from "./applications/chat/narration-card.ts";
import { requestCard } from "./applications/chat/request-card.ts";
import { welcomeCard } from "./applications/chat/welcome-card.ts";
import { revertSheetEdit } from "./commands/edit-sheet.ts";
import { requestPost } from "./data/answers.ts";
import { describeClockEntry, filledRecap } from "./data/clocks.ts";
import { describeEntry, exceptionTexts } from "./data/descriptions.ts";
import { linkLabels } from "./data/links.ts";
import { memberNames, OPEN_REQUEST, requestWaits, suggestionText } from "./data/requests.ts";
import { isPublic } from "./data/secrets.ts";
import { sheetEditText } from "./data/sheet-edit-text.ts";
import { failureOf, stakesOf } from "./data/stakes.ts";
import { entryType } from "./entry-type.ts";
import { line, quoted, t } from "./platform/language.ts";
import { TRADE_ENTRIES } from "./trade-entries.ts";

// The kinds of entry that every game has.

function describeKey(ledger: Ledger, key: string | undefined): string {
  const entry = ledger.get(key);
  return entry && !Undo.is(entry) ? describeEntry(ledger, entry) : "";
}

export const CORE_ENTRIES = [
  entryType(Undo, {
    describe: ({ target, exceptions = [] }, ledger) =>
      line(t("Entry.undo", { what: describeKey(ledger, target) }), ...exceptionTexts(ledger, exceptions)),
  }),
  entryType(Keep, { describe: ({ of }, ledger) => t("Orphan.kept", { what: describeKey(ledger, of) }) }),
  entryType(Checkpoint, { describe: ({ episodes }) => t("Episode.closed", { title: episodes?.at(-1) ?? "" }) }),
  entryType(Episode),
  entryType(Reveal, { describe: ({ of }, ledger) => t("Entry.reveal", { what: describeKey(ledger, of) }) }),
  entryType(Note, { describe: ({ text }) => (text ? line(t("Entry.note"), quoted(text)) : t("Entry.noteCleared")) }),
  entryType(Release),
  entryType(Welcome, {
    describe: () => t("Welcome.title"),
    card: welcomeCard,
    open: { maybe: () => true, atClose: () => "stays" },
  }),
  entryType(RollRequest, {
    describe: (request) =>
      line(
        t("Request.for", { names: memberNames(request) }),
        quoted(linkLabels(request.text ?? "")),
        suggestionText(request),
      ),
    card: requestCard,
    open: OPEN_REQUEST,
    post: requestPost,
    recap: (found) => ({
      tally: "request",
      text: line(quoted(failureOf(found.entry)), stakesOf(found, isPublic)?.text),
    }),
    storedLines: ({ stakes }) => (stakes ? [t("Stakes.stated", { stakes: linkLabels(stakes) })] : []),
    waits: (request) => requestWaits(request, t("Wait.request", { text: linkLabels(request.text ?? "") })),
  }),
  entryType(Narration, {
    describe: ({ text = "" }) => line(t("Narration.title"), quoted(linkLabels(text))),
    card: narrationCard,
    post: ({ entry }) => ({ title: entry.teller, story: entry.text, lines: [] }),
    recap: ({ entry }) => ({
      tally: "story",
      text: game.users.get(entry.by)?.isGM ? undefined : t("Narration.by", { name: entry.teller }),
      story: entry.text,
    }),
    undo: { isAuthored: true, isQuiet: true },
  }),
  entryType(Close, {
    describe: ({ about }) => t(about ? "Aftermath.title" : "Request.closed"),
    undo: { endsEncounter: true },
  }),
  entryType(Away, {
    describe: ({ member, away }) => t(away ? "Away.is" : "Away.back", member),
    open: {
      maybe: ({ entry }) => entry.away,
      atClose: ({ ledger, entry }) => (latestAway(ledger, entry.member.uuid) === entry ? "stays" : undefined),
    },
  }),
  entryType(ClockEdit, { describe: describeClockEntry, undo: { undoesAlone: true } }),
  entryType(Tick, { describe: describeClockEntry, recap: filledRecap, cause: {}, undo: { isAcceptance: true } }),
  ...TRADE_ENTRIES,
  entryType(SheetEdit, {
    describe: sheetEditText,
    keepsBlank: true,
    undo: { isHandEdit: true, isQuiet: true, revert: revertSheetEdit },
  }),
];
