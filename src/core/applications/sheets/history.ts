import { rollAction } from "../../../games/range/data/rolls.ts";
import { checkResult } from "../../../games/worldlines/data/checks.ts";
import { loanText } from "../../../games/worldlines/data/text.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { tookEffect } from "../../../rules/ledger/history.ts";
import { Undo } from "../../../rules/ledger/kinds.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { isResolution } from "../../../rules/range/combat/release.ts";
import { idOn, isVisible, ledgerOf, type AnyActor } from "../../data/actors.ts";
import { describeEntry } from "../../data/descriptions.ts";
import { isFinal } from "../../data/endings.ts";
import { line, numeral, plural, t } from "../../platform/language.ts";
import type { Handlers } from "../buttons.ts";
import { undoAction } from "../chat/card-buttons.ts";
import { hasCard } from "../chat/card-types.ts";
import { openCard } from "../chat/card-window.ts";
import { compact, type Button } from "../widgets.ts";
import type { ScreenSheet } from "./actor-sheet.ts";

const PAGE = 15;

function isListed(ledger: Ledger, entry: Entry): boolean {
  if (entry.rider || ledger.standing(entry) === "rival" || !isVisible(ledger, entry)) return false;
  return !Undo.is(entry) || tookEffect(ledger, entry);
}

function row(actor: AnyActor, ledger: Ledger, entry: Entry, clock: Intl.DateTimeFormat): object {
  const undone = ledger.standing(entry) === "undone";
  const hide = currentHide(ledger, entry);
  const text = describeEntry(ledger, entry);
  // Help is on other actors, so no row of this History tells of it.
  const result = checkResult(actor, entry);
  const outcome = rollAction(actor, entry)?.outcome;
  return {
    key: entry.key,
    text,
    undone,
    detail: line(
      clock.format(entry.at),
      game.users.get(entry.by)?.name,
      hide && t(entry.gm && !entry.of ? "History.secret" : `Mode.${hide.mode}`),
      outcome === "helped" && t("Outcome.helped"),
      result?.loan &&
        !result.check.loan &&
        !undone &&
        line(loanText(result.loan), numeral(result.total), t(`Outcome.${result.outcome}`)),
      undone && t("Outcome.undone"),
      !undone &&
        ledger.owns(entry) &&
        !ledger.landing(entry) &&
        t(ledger.releaseOf(entry) && !hide ? "History.dropped" : "History.pending"),
    ),
    buttons: compact<Button>(
      hasCard(entry) && {
        action: "openCard",
        value: idOn(ledger, entry),
        label: t("History.openCard"),
        icon: "fa-up-right-from-square",
        look: "icon",
        always: true,
      },
      actor.isOwner &&
        !undone &&
        !Undo.is(entry) &&
        !isResolution(entry) &&
        !isFinal(entry) &&
        (!entry.gm || game.user.isGM) && {
          action: "undo",
          value: entry.key,
          label: t("History.undo", { what: text }),
          icon: "fa-rotate-left",
          look: "icon",
        },
    ),
  };
}

/** One page of History, newest first. It reads only as far back as that page. */
export function historyContext(sheet: ScreenSheet): object {
  const ledger = ledgerOf(sheet.actor);
  const damage = ledger.unreadable;
  const newer = damage.some(({ fault }) => fault === "newer");
  const unreadable = damage.length ? plural(newer ? "History.newer" : "History.damaged", damage.length) : undefined;
  if (sheet.tabGroups.primary !== "history") return { unreadable };

  const end = (sheet.historyPage + 1) * PAGE;
  const listed: Entry[] = [];
  for (let index = ledger.entries.length - 1; index >= 0 && listed.length <= end; index--) {
    const entry = ledger.entries[index];
    if (entry && isListed(ledger, entry)) listed.push(entry);
  }
  const clock = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  const pager = (step: number, label: string): Button => ({
    action: "turnPage",
    value: String(step),
    label,
    always: true,
  });
  return {
    unreadable,
    history: listed.slice(end - PAGE, end).map((entry) => row(sheet.actor, ledger, entry, clock)),
    page: t("History.page", { page: sheet.historyPage + 1 }),
    pagers: compact(
      sheet.historyPage > 0 && pager(-1, t("History.newerPage")),
      listed.length > end && pager(1, t("History.olderPage")),
    ),
  };
}

export const HISTORY_ACTIONS: Handlers<ScreenSheet> = {
  undo: undoAction,
  openCard: (_sheet, { value }) => openCard(value ?? ""),
  turnPage(sheet, { value }) {
    sheet.historyPage = Math.max(0, sheet.historyPage + Number(value));
    return sheet.render();
  },
};
