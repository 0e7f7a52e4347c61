import { line, t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard } from "../../../../core/views/cards.ts";
import { offererName } from "../../data/offers.ts";
import { rollAction } from "../../data/rolls.ts";
import { offerView } from "./offer-view.ts";

/** What a hidden roll offers to its target, without its dice. It is for the target's player. */
export const offerCard: Omit<CardType<ListCard>, "actions"> = {
  template: "core/chat/list",
  view({ actor, entry }) {
    const action = rollAction(actor, entry);
    if (!action) return undefined;
    const { remarks, buttons } = offerView(action);
    return {
      kind: "offer",
      title: t(action.roll.wound ? "Entry.treatment" : "Entry.hit", { name: offererName(action) }),
      intro: line(...remarks),
      buttons: buttons.filter((button) => button.action === "accept"),
    };
  },
};
