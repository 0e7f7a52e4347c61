import { line, t } from "../../../../core/platform/language.ts";
import type { CardType } from "../../../../core/views/cards.ts";
import { offererName } from "../../data/offers.ts";
import { rollAction } from "../../data/rolls.ts";
import { offerView, type OfferView } from "./offer-view.ts";

/** What a hidden roll offers to its target, without its dice. It is for the target's player. */
export const offerCard: Omit<CardType<OfferView & { title: string; intro: string }>, "actions"> = {
  template: "games/range/chat/offer",
  view({ actor, entry }) {
    const action = rollAction(actor, entry);
    if (!action) return undefined;
    const offer = offerView(action);
    return {
      ...offer,
      title: t(action.roll.wound ? "Entry.treatment" : "Entry.hit", { name: offererName(action) }),
      intro: line(...offer.remarks),
    };
  },
};
