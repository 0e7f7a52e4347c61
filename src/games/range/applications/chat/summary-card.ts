import { CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import type { CardType } from "../../../../core/views/cards.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import { Plan } from "../../../../rules/range/combat/kinds.ts";
import { paragraphText, tellSummary, withSeenRolls, type Paragraph } from "../../data/round-story.ts";
import { storyOf } from "../../data/threat-ticks.ts";

/** What the template `games/range/chat/summary` draws. */
interface SummaryCard {
  number: number;
  rows: (Paragraph & { succeeds?: boolean })[];
}

/** How a resolved round went. */
export const summaryCard: CardType<SummaryCard> = {
  template: "games/range/chat/summary",
  view({ entry, ledger }) {
    // A rewound round has one summary again once it is resolved again.
    if (!Plan.is(entry) || ledger.standing(entry) !== "live") return undefined;
    return {
      number: entry.number,
      rows: tellSummary(withSeenRolls(storyOf(ledger, entry)), { secrets: game.user.isGM }).map((paragraph) => ({
        ...paragraph,
        text: paragraphText(paragraph),
        succeeds: paragraph.action?.outcome && isSuccess(paragraph.action.outcome),
      })),
    };
  },
  actions: CARD_ACTIONS,
};
