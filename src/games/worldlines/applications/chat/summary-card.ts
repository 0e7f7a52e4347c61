import { CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import { giveAction } from "../../../../core/applications/dialogs/give-form.ts";
import { lootRows } from "../../../../core/applications/sheets/stack-rows.ts";
import type { CardType, ListRow } from "../../../../core/views/cards.ts";
import type { Row } from "../../../../core/views/widgets.ts";
import { FightSummary } from "../../../../rules/worldlines/kinds.ts";
import { isPending } from "../../data/damage-offers.ts";
import { fighterText, pendingRows, summaryTitle } from "../../data/summaries.ts";
import { DAMAGE_ACTIONS, damageButtons } from "./damage-view.ts";

/** What the template `games/worldlines/chat/summary` draws. */
interface SummaryCard {
  title: string;
  fighters: { text: string; down?: boolean }[];
  pending: Row[];
  loot: ListRow[];
}

/** How a fight ended, with the buttons for any damage that is still pending. */
export const summaryCard: CardType<SummaryCard> = {
  template: "games/worldlines/chat/summary",
  view({ entry, ledger }) {
    if (!FightSummary.is(entry) || !ledger.isLive(entry)) return undefined;
    return {
      title: summaryTitle(entry),
      fighters: entry.fighters.map((fighter) => ({ text: fighterText(fighter), down: fighter.down })),
      pending: pendingRows(entry).map(({ text, offer }) => ({
        text,
        buttons: isPending(offer) ? damageButtons(offer) : [],
      })),
      loot: lootRows(entry.fighters.map(({ uuid }) => uuid)),
    };
  },
  actions: { ...CARD_ACTIONS, ...DAMAGE_ACTIONS, give: giveAction },
};
