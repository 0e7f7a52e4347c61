import { ledgerOf } from "../../../../core/data/actors.ts";
import { landedEffects } from "../../../../core/data/landed.ts";
import { t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import { offersKill } from "../../../../rules/range/combat/foe.ts";
import { effectsOf, type Effect } from "../../../../rules/range/effects.ts";
import { isUnresolved } from "../../data/fights.ts";
import { isWaiting, offerOf } from "../../data/offers.ts";
import { woundState } from "../../data/outcome-text.ts";
import type { RollAction } from "../../data/rolls.ts";

export interface OfferView {
  remarks: string[];
  /** The target's name, for an attack. */
  name?: string;
  /** The wound's name, for first aid. */
  wound?: string;
  mayAccept?: boolean;
  mayKill?: boolean;
}

/** What a roll does to its target, for the card: first aid, or an attack. */
export function offerView(action: RollAction): OfferView {
  const { actor, ledger, roll, kill } = action;
  if (!roll.target) return { remarks: [] };
  const { name } = roll.target;
  const offer = offerOf(action);
  const mine = isWaiting(offer) && offer.recipient.isOwner;

  if (roll.wound) {
    const wound = offer?.draft && effectsOf(offer.draft).find((effect) => effect.type === "stabilise");
    const state = offer?.accepted
      ? woundState(offer.recipient, offer.accepted)
      : isWaiting(offer)
        ? "waiting"
        : "lapsed";
    return {
      remarks: compact(offer?.earned && !mine && t(`FirstAid.${state}`, { name })),
      wound: wound && "name" in wound ? wound.name : "",
      mayAccept: mine,
    };
  }

  const landed = offer?.accepted ? landedEffects<Effect>(ledgerOf(offer.recipient), offer.accepted) : [];
  const status = landed.find((effect) => effect.type === "status")?.status;
  const mayKill =
    offersKill(action) &&
    !kill &&
    !action.resolved &&
    ledger.owns(roll) &&
    actor.isOwner &&
    (!offer?.accepted || (offer.recipient.isOwner && status === "out"));
  return {
    remarks: compact(
      offersKill(action) && kill && t("Attack.killing"),
      action.held && isSuccess(action.outcome) && !isUnresolved(actor, roll) && t("Attack.pending", { name }),
      offer?.accepted && t(`FoeResult.${status ?? "withstands"}`, { name }),
      isWaiting(offer) && !mine && t("Offer.waitingGM"),
    ),
    name,
    mayAccept: mine,
    mayKill,
  };
}
