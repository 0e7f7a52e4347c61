import { undoButton } from "../../../../core/applications/buttons.ts";
import { CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import { findCombat, mayRun } from "../../../../core/data/combats.ts";
import { isVisible } from "../../../../core/data/secrets.ts";
import { t } from "../../../../core/platform/language.ts";
import type { CardType } from "../../../../core/views/cards.ts";
import type { Button, Optional, Row } from "../../../../core/views/widgets.ts";
import { RoundPost } from "../../../../rules/range/combat/kinds.ts";
import { isBehind } from "../../../../rules/range/combat/threats.ts";
import { tellRound, type ToldRound } from "../../data/round-posts.ts";
import { openRound } from "../dialogs/round-form.ts";
import { attackButtons, ownReady, QUICK_ACTIONS, stopButtons } from "../quick-actions.ts";

/** What the template `games/range/chat/round` draws. */
interface RoundCard extends Pick<ToldRound, "title" | "progress" | "story"> {
  rows: (Row & { stopped?: boolean })[];
  /** This user runs the fight, and the round is being played. */
  runs?: boolean;
  undo: Optional<Button>;
}

function cardRows({ rows, playing }: ToldRound): RoundCard["rows"] {
  if (!playing) return rows;
  const { fight, round } = playing;
  const ready = ownReady(fight, round);
  const open = rows.flatMap(({ threat, stopped }) => (threat && !stopped ? threat : []));
  // A foe with a threat to stop is attacked from that threat's row.
  const others = round.enemies.filter(
    (enemy) => enemy.foe.status === "fighting" && !open.some((threat) => isBehind(threat, enemy)),
  );
  return [
    ...rows.map(({ threat, ...row }) => ({
      ...row,
      buttons: threat && !row.stopped ? ready.flatMap((each) => stopButtons(each, threat, round)) : [],
    })),
    ...(ready.length ? others : []).map((enemy) => ({
      text: enemy.foe.name,
      buttons: ready.flatMap((each) => attackButtons(each, enemy)),
    })),
  ];
}

/** The round as the GM tells it, with the buttons that act in it. */
export const roundCard: CardType<RoundCard> = {
  template: "games/range/chat/round",
  view({ actor, ledger, entry }) {
    if (!RoundPost.is(entry) || ledger.standing(entry) !== "live") return undefined;
    const told = tellRound(entry, isVisible);
    const { title, progress, story, playing } = told;
    const runs = playing && mayRun(playing.fight.combat);
    return {
      title,
      progress,
      story,
      rows: cardRows(told),
      runs,
      undo: runs && undoButton(actor, entry, t("Round.undo")),
    };
  },
  actions: { ...CARD_ACTIONS, ...QUICK_ACTIONS, writeRound: ({ entry }) => openRound(findCombat(entry.about)) },
};
