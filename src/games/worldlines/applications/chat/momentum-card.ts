import { CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import { pair } from "../../../../core/data/posts.ts";
import type { CardType } from "../../../../core/views/cards.ts";
import { MomentumRoll } from "../../../../rules/worldlines/kinds.ts";
import { teamTotal, winnerOf } from "../../../../rules/worldlines/momentum.ts";
import { momentumDice, teamName, winnerText } from "../../data/text.ts";

/** What the template `games/worldlines/chat/momentum` draws. */
interface MomentumCard {
  title: string;
  typed?: boolean;
  teams: { text: string; dice: string[]; won: boolean }[];
}

/** Both teams' momentum dice. */
export const momentumCard: CardType<MomentumCard> = {
  template: "games/worldlines/chat/momentum",
  view({ entry, ledger }) {
    if (!MomentumRoll.is(entry) || !ledger.isLive(entry)) return undefined;
    const teams = ([0, 1] as const).map((side) => ({
      text: pair(teamName(side), teamTotal(entry.teams[side])),
      dice: momentumDice(entry, side),
      won: winnerOf(entry) === side,
    }));
    return { title: winnerText(entry), typed: entry.typed, teams };
  },
  actions: CARD_ACTIONS,
};
