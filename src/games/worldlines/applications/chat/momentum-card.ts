import { CARD_ACTIONS, copyButton } from "../../../../core/applications/chat/card-buttons.ts";
import { pair } from "../../../../core/data/posts.ts";
import { t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard, ListRow } from "../../../../core/views/cards.ts";
import { MomentumRoll } from "../../../../rules/worldlines/kinds.ts";
import { teamTotal, winnerOf } from "../../../../rules/worldlines/momentum.ts";
import { momentumDice, teamName, winnerText } from "../../data/text.ts";

/** Both teams' momentum dice. */
export const momentumCard: CardType<ListCard> = {
  template: "core/chat/list",
  view({ entry, ledger }) {
    if (!MomentumRoll.is(entry) || !ledger.isLive(entry)) return undefined;
    const rows = ([0, 1] as const).map((side): ListRow => {
      const dice = entry.teams[side];
      const won = winnerOf(entry) === side;
      return {
        text: pair(teamName(side), teamTotal(dice)),
        chips: momentumDice(entry, side).map((label) => ({ label })),
        icon: won ? "fa-forward" : "fa-shield-halved",
        tone: won ? "good" : undefined,
      };
    });
    return {
      kind: "momentum",
      title: winnerText(entry),
      rows,
      tools: [copyButton()],
      chips: entry.typed ? [{ label: t("Roll.typed"), icon: "fa-keyboard" }] : [],
    };
  },
  actions: CARD_ACTIONS,
};
