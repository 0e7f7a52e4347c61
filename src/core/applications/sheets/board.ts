import { isAway } from "../../../rules/table/requests.ts";
import { partyActor, partyLedger } from "../../data/actors.ts";
import { preparedFight } from "../../data/adventure.ts";
import { charactersOf, myCharacters, partyMembers, presentMembers } from "../../data/characters.ts";
import { visibleClocks } from "../../data/clocks.ts";
import { actorsIn } from "../../data/combats.ts";
import { newsCount } from "../../data/news.ts";
import { isPlayedByUser } from "../../data/sharing.ts";
import type { AnyActor } from "../../data/types.ts";
import { waitingForUser, waitsOn } from "../../data/waits.ts";
import { ago, line, t } from "../../platform/language.ts";
import { isGmless } from "../../platform/settings.ts";
import { allGames, currentGame } from "../../registry.ts";
import type { BoardView, MemberRow, Wait } from "../../views/board.ts";
import { compact, type Button, type Chip, type Row } from "../../views/widgets.ts";
import { startersView } from "../adventure.ts";
import { episodeRows } from "../dialogs/episode-form.ts";
import { nextStep, seatRows } from "../seating.ts";
import { clockRow } from "./clock-rows.ts";
import { lootRows, stackRows } from "./stack-rows.ts";

// The board's sections: what waits for the user, whom the table waits for, the party, and what the game adds.

function memberRow(actor: AnyActor): MemberRow {
  const { name, img, uuid, visible: opens } = actor;
  const away = isAway(partyLedger(), uuid);
  const { chips = [], meter } = charactersOf(actor)?.condition(actor) ?? {};
  return {
    name,
    img,
    uuid,
    opens,
    meter,
    away,
    isMine: isPlayedByUser(actor),
    chips: compact<Chip>(away && { label: t("Away.chip"), icon: "fa-moon" }, ...chips),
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

/** The cards and rows that wait for this user, and for a player the other rolls that they could help. */
function userSections(): Pick<BoardView, "waiting" | "help" | "isChoosing"> {
  const { isGM } = game.user;
  const mine = isGM ? partyMembers() : myCharacters();
  const waits = isGM ? [] : waitsOn(mine);
  const more = waitingForUser(mine);
  const cards = [...new Set([...waits.flatMap(({ card }) => card ?? []), ...more.cards])];
  const rows = isGM
    ? episodeRows()
    : waits.flatMap(({ actor, text, buttons }) => (buttons ? { text: line(actor.name, text), buttons } : []));
  const helpable = isGM ? [] : allGames().flatMap(({ board }) => board?.helpable?.(mine) ?? []);
  const text = nextStep();
  const first = isGM ? seatRows() : compact<Row>(text && { text });
  return {
    isChoosing: !!text && !!mine.length,
    waiting: { cards, rows: [...first, ...rows, ...more.rows] },
    help: [...new Set(helpable)].filter((id) => !cards.includes(id)),
  };
}

export function boardView(): BoardView {
  const { isGM } = game.user;
  const [{ board }, party, members] = [currentGame(), partyActor(), partyMembers()];
  const fighting = game.combats.contents.flatMap(actorsIn).map(({ uuid }) => uuid);
  return {
    isGM,
    tools: board?.tools?.(),
    chips: compact<Chip>(...(board?.chips?.() ?? []), isGmless() && { label: t("Setting.gmless.name") }),
    news: newsCount(),
    ...userSections(),
    awaited: [...(board?.awaited?.() ?? []), ...(isGM ? waitsOn(presentMembers()) : []).map(awaitedRow)],
    clocks: visibleClocks().map(clockRow),
    members: members.map(memberRow),
    stash: party && stackRows(party),
    loot: lootRows(fighting),
    sections: board?.sections?.(members),
    starters: startersView(),
    hasPreparedFight: isGM && !!preparedFight(),
  };
}
