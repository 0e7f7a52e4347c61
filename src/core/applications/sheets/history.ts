import type { Entry } from "../../../rules/ledger/entry.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { ledgerOf } from "../../data/actors.ts";
import { describeEntry } from "../../data/descriptions.ts";
import { withPartyEntries } from "../../data/entries.ts";
import { isOrphan } from "../../data/orphans.ts";
import { isListed } from "../../data/secrets.ts";
import type { AnyActor, Located } from "../../data/types.ts";
import { line, plural, t } from "../../platform/language.ts";
import { entryTypeOf } from "../../registry.ts";
import { compact, type Row } from "../../views/widgets.ts";
import { undoButton } from "../buttons.ts";
import { openCardButton } from "../chat/card-window.ts";

const PAGE = 15;

export interface HistoryRow extends Row {
  key: string;
  undone: boolean;
}

export interface HistoryContext {
  /** A warning that some entries cannot be read. */
  unreadable?: string;
  history?: HistoryRow[];
  page?: number;
  hasOlder?: boolean;
  hasArchive?: boolean;
}

/** What History says of an entry, in the running episode or a closed one. */
export function historyText(found: Located, clock: Intl.DateTimeFormat): HistoryRow {
  const { ledger, entry } = found;
  const undone = ledger.standing(entry) === "undone";
  const hide = currentHide(ledger, entry);
  const text = describeEntry(ledger, entry);
  const unlanded = !undone && ledger.owns(entry) && !ledger.landing(entry);
  return {
    key: entry.key,
    text,
    undone,
    detail: line(
      clock.format(entry.at),
      game.users.get(entry.by)?.name,
      hide && t(entry.gm && !entry.of ? "History.secret" : `Mode.${hide.mode}`),
      undone && t("Outcome.undone"),
      isOrphan(found) && t("Orphan.effect"),
      unlanded && t(ledger.releaseOf(entry) && !hide ? "History.dropped" : "History.pending"),
    ),
  };
}

function historyRow(found: Located, clock: Intl.DateTimeFormat): HistoryRow {
  const { actor, entry } = found;
  const row = historyText(found, clock);
  const undo = undoButton(actor, entry, t("History.undo", { what: row.text }));
  return { ...row, buttons: compact(entryTypeOf(entry).card && openCardButton(found), undo) };
}

/** One page of History, newest first. It reads only as far back as that page, and not at all without one. */
export function historyContext(actor: AnyActor, page: number | undefined): HistoryContext {
  const ledger = ledgerOf(actor);
  const damage = ledger.unreadable;
  const newer = damage.some(({ fault }) => fault === "newer");
  const unreadable = damage.length ? plural(newer ? "History.newer" : "History.damaged", damage.length) : undefined;
  if (page === undefined) return { unreadable };

  const end = (page + 1) * PAGE;
  const listed: Entry[] = [];
  for (let index = ledger.entries.length - 1; index >= 0 && listed.length <= end; index--) {
    const entry = ledger.entries[index];
    if (entry && isListed(ledger, entry)) listed.push(entry);
  }
  const found = withPartyEntries(actor, listed.reverse()).reverse();
  const clock = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  return {
    unreadable,
    history: found.slice(end - PAGE, end).map((each) => historyRow(each, clock)),
    page: page + 1,
    hasOlder: found.length > end,
    hasArchive: !!ledger.checkpoint?.archive.length,
  };
}
