import { actionOf, findRoll, isWaiting, offerOf, type Offer, type RollAction } from "../../data/rolls.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { draftUndo } from "../../rules/ledger/undo.ts";
import { hiding } from "../../rules/ledger/visibility.ts";
import type { Wound } from "../../rules/range/adventurer.ts";
import { saviours } from "../../rules/range/help.ts";
import { draftTreatment } from "../../rules/range/recovery.ts";
import { refuse } from "../../rules/refusal.ts";
import { Click } from "../click.ts";
import { owned } from "../permissions.ts";

function addTreatment(click: Click, action: RollAction, offer: Offer & { wound: Wound }, cause?: Entry): void {
  const deciding = [action.roll, action.lastAmend, action.choice, action.ruling, action.ledger.revealOf(action.roll)];
  const needs = [
    ...deciding.flatMap((entry) => (entry ? [idOf(entry)] : [])),
    ...(action.outcome === "helped" ? saviours(action) : []),
  ];
  // On the actor that was clicked for, it is part of that entry and is undone with it.
  const riding = cause?.on === offer.patient.uuid ? { of: cause.key, rider: true as const } : {};
  const hide = hiding(action.ledger, action.roll);
  click.add(offer.patient, { ...draftTreatment(action, action.actor.name, offer.wound), needs, hide, ...riding });
}

/** After a click changes a roll's outcome: accepts its first aid at once for an owner, or takes it back. */
export function settleOffer(click: Click, before: Pick<RollAction, "actor" | "roll">, cause: Entry): void {
  if (!before.roll.wound) return;
  const action = actionOf(before.actor, before.roll, click.ledgers);
  const offer = offerOf(action, click.ledgers);
  if (offer?.accepted && !offer.earned) {
    if (!offer.patient.isOwner) refuse("alreadyTreated", { name: offer.patient.name });
    click.add(offer.patient, draftUndo(click.ledgers(offer.patient), offer.accepted));
  } else if (isWaiting(offer) && offer.patient.isOwner) {
    addTreatment(click, action, offer, cause);
  }
}

export async function accept(id: string): Promise<void> {
  const action = findRoll(id);
  const offer = offerOf(action) ?? refuse("noOffer");
  owned(offer.patient);
  if (offer.accepted) return;
  if (!offer.earned) refuse("noOffer");
  if (!isWaiting(offer)) refuse("woundGone");
  const click = new Click();
  addTreatment(click, action, offer);
  await click.commit();
}
