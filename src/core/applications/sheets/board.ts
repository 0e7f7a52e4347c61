import { isAway } from "../../../rules/table/requests.ts";
import { partyActor, partyLedger } from "../../data/actors.ts";
import { charactersOf, myCharacters, partyMembers, presentMembers } from "../../data/characters.ts";
import { isPlayedByUser } from "../../data/sharing.ts";
import type { AnyActor } from "../../data/types.ts";
import { waitingForUser, waitsOn } from "../../data/waits.ts";
import { ago, line, t } from "../../platform/language.ts";
import { allGames, currentGame } from "../../registry.ts";
import type { BoardSection, MemberRow, Wait } from "../../views/board.ts";
import { compact, type Button, type Chip, type Row } from "../../views/widgets.ts";
import { iconButton } from "../buttons.ts";
import { episodeRows } from "../dialogs/episode-form.ts";
import { newsSections } from "../dialogs/recap-form.ts";
import { clockSections } from "./clock-rows.ts";
import { lootRows, stackRows } from "./stack-rows.ts";

// The board's sections: what waits for the user, whom the table waits for, the party, and what the game adds.

function memberRow(actor: AnyActor): MemberRow {
  const { name, img, uuid } = actor;
  const away = isAway(partyLedger(), uuid);
  const { chips = [], meter } = charactersOf(actor)?.condition(actor) ?? {};
  const toggle = away
    ? iconButton("back", t("Away.markBack", { name }), "fa-sun", uuid)
    : iconButton("away", t("Away.mark", { name }), "fa-moon", uuid);
  return {
    name,
    img,
    uuid,
    opens: actor.visible,
    meter,
    chips: compact<Chip>(away && { label: t("Away.chip"), icon: "fa-moon" }, ...chips),
    tools: compact(isPlayedByUser(actor) && toggle),
  };
}

function awaitedRow({ actor, text, since, card, buttons = [], close }: Wait): Row {
  return {
    text: line(actor.name, text),
    detail: since && t("Wait.since", { when: ago(since) }),
    buttons: compact<Button>(
      ...buttons,
      card && { action: "openCard", value: card, label: t("Wait.actFor") },
      close && { ...close, icon: "fa-xmark", look: "icon" },
    ),
  };
}

function waitingSection(cards: readonly string[], rows: Row[]): BoardSection {
  const empty = !cards.length && !rows.length && t("Board.nothingWaiting");
  return { id: "waiting", icon: "fa-bell", heading: t("Board.waiting"), empty, cards: [...new Set(cards)], rows };
}

function awaitedSection(waits: Wait[]): BoardSection {
  const rows = [...(currentGame().board?.awaited?.() ?? []), ...waits.map(awaitedRow)];
  const empty = !rows.length && t("Board.nobodyAwaited");
  return { id: "awaited", icon: "fa-hourglass-half", heading: t("Board.awaited"), empty, rows };
}

function gmSections(): BoardSection[] {
  const { cards, rows } = waitingForUser(partyMembers());
  return [waitingSection(cards, [...episodeRows(), ...rows]), awaitedSection(waitsOn(presentMembers()))];
}

function playerSections(): BoardSection[] {
  const mine = myCharacters();
  const waits = waitsOn(mine);
  const more = waitingForUser(mine);
  const cards = [...waits.flatMap(({ card }) => card ?? []), ...more.cards];
  const rows = waits.flatMap(({ actor, text, buttons }) =>
    buttons ? [{ text: line(actor.name, text), buttons }] : [],
  );
  const helps = [...new Set(allGames().flatMap(({ board }) => board?.helpable?.(mine) ?? []))].filter(
    (id) => !cards.includes(id),
  );
  const awaited = awaitedSection([]);
  return compact<BoardSection>(
    waitingSection(cards, [...rows, ...more.rows]),
    !awaited.empty && awaited,
    helps.length && { id: "help", icon: "fa-handshake-angle", heading: t("Board.help"), cards: helps },
  );
}

/** What the party holds, and what the fallen in a running encounter carry. */
function stashSection(): BoardSection {
  const party = partyActor();
  const stacks = party ? stackRows(party) : [];
  const fighting = game.combats.contents.flatMap(({ combatants }) => combatants.map(({ actor }) => actor?.uuid));
  const rows = lootRows(fighting).map((row) => ({ ...row, buttons: row.tools }));
  const empty = !stacks.length && !rows.length && t("Trade.emptyStash");
  return { id: "stash", icon: "fa-box-open", heading: t("Trade.stash"), empty, rows, stacks };
}

export function boardSections(): BoardSection[] {
  const party = partyMembers();
  return [
    ...newsSections(),
    ...(game.user.isGM ? gmSections() : playerSections()),
    ...clockSections(),
    {
      id: "party",
      icon: "fa-people-group",
      heading: t("Board.party"),
      empty: !party.length && t("Board.nobody"),
      members: party.map(memberRow),
    },
    stashSection(),
    ...(currentGame().board?.sections?.(party) ?? []),
  ];
}
