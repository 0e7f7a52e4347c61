import { CARD_ACTIONS, copyButton } from "../../../../core/applications/chat/card-buttons.ts";
import { giveAction } from "../../../../core/applications/dialogs/give-form.ts";
import { lootRows } from "../../../../core/applications/sheets/stack-rows.ts";
import type { CardType, ListCard, ListRow } from "../../../../core/views/cards.ts";
import { FightSummary } from "../../../../rules/worldlines/kinds.ts";
import { isPending } from "../../data/damage-offers.ts";
import { fighterText, pendingRows, summaryTitle } from "../../data/summaries.ts";
import { DAMAGE_ACTIONS, damageButtons } from "./damage-view.ts";

/** How a fight ended, with the buttons for any damage that is still pending. */
export const summaryCard: CardType<ListCard> = {
  template: "core/chat/list",
  view({ entry, ledger }) {
    if (!FightSummary.is(entry) || !ledger.isLive(entry)) return undefined;
    const fighters = entry.fighters.map((fighter): ListRow => ({
      text: fighterText(fighter),
      icon: fighter.down ? "fa-person-falling" : "fa-person",
      tone: fighter.down && "harm",
    }));
    const pending = pendingRows(entry).map(({ text, offer }): ListRow => ({
      text,
      icon: "fa-hourglass-half",
      buttons: isPending(offer) ? damageButtons(offer) : [],
    }));
    return {
      kind: "fightSummary",
      title: summaryTitle(entry),
      rows: [...fighters, ...pending, ...lootRows(entry.fighters.map(({ uuid }) => uuid))],
      tools: [copyButton()],
    };
  },
  actions: { ...CARD_ACTIONS, ...DAMAGE_ACTIONS, give: giveAction },
};
