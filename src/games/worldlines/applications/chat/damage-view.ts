import { accept } from "../../../../core/commands/accept.ts";
import { nameOf } from "../../../../core/data/secrets.ts";
import { t } from "../../../../core/platform/language.ts";
import type { CardType, ListCard } from "../../../../core/views/cards.ts";
import type { Button, Handlers, Row } from "../../../../core/views/widgets.ts";
import { shareOf } from "../../../../rules/worldlines/damage.ts";
import { SHARES } from "../../../../rules/worldlines/kinds.ts";
import { attackerName, offerAt, pendingOffers, type DamageOffer } from "../../data/damage-offers.ts";
import { offerText } from "../../data/damage-text.ts";

// An attack's damage on its card and on the board.

/** Apply, Half and None, for an owner of the target. They mark the one that was applied, and the one that is suggested. */
export function damageButtons({ result, target, due, hasHealth, applied }: DamageOffer): Button[] {
  if (!target.isOwner || !hasHealth) return [];
  return SHARES.map((share) => ({
    action: `${share}Damage`,
    value: result.id,
    label: t(`Damage.share.${share}`, { count: shareOf(result, share) }),
    price: share === applied?.share ? t("Damage.applied") : share === due ? t("Damage.suggested") : undefined,
    look: share === due && !applied ? "primary" : undefined,
  }));
}

export const DAMAGE_ACTIONS: Handlers<unknown> = Object.fromEntries(
  SHARES.map((share) => [
    `${share}Damage`,
    (_subject: unknown, { value = "" }: DOMStringMap) => accept(value, { share }),
  ]),
);

/** The board's rows for the pending damage that this user may apply. */
export function damageRows(): Row[] {
  return pendingOffers()
    .filter(({ target }) => target.isOwner)
    .map((offer) => ({
      text: t("Damage.hit", { name: nameOf(offer.target) }),
      detail: t("Entry.hit", { name: attackerName(offer.result) }),
      buttons: damageButtons(offer),
    }));
}

/** What a hidden attack offers to its target's player, without its dice. */
export const damageCard: Omit<CardType<ListCard>, "actions"> = {
  template: "core/chat/list",
  view(subject) {
    const offer = offerAt(subject);
    return (
      offer && {
        kind: "offer",
        title: t("Entry.hit", { name: attackerName(offer.result) }),
        intro: offerText(offer),
        buttons: damageButtons(offer),
      }
    );
  },
};
