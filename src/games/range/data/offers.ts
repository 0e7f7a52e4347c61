import { actorAt, actorsOf, isActor, ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { openEntries } from "../../../core/data/open-entries.ts";
import { acceptanceHide, isHiddenCombatant, isPublic, isVisible, nameOf } from "../../../core/data/secrets.ts";
import { isPlayedByUser } from "../../../core/data/sharing.ts";
import type { AnyActor, Ledgers } from "../../../core/data/types.ts";
import { t } from "../../../core/platform/language.ts";
import { isBeingArchived } from "../../../rules/episodes/episodes.ts";
import type { Draft, Entry } from "../../../rules/ledger/entry.ts";
import { nonceOf } from "../../../rules/ledger/keys.ts";
import { isSuccess } from "../../../rules/range/action.ts";
import { decidingEntries } from "../../../rules/range/allowed.ts";
import { deathBy, draftDeath } from "../../../rules/range/combat/aftermath.ts";
import { draftHit, foeOf, type Foe } from "../../../rules/range/combat/foe.ts";
import type { Fate } from "../../../rules/range/combat/kinds.ts";
import { draftTreatment, woundToTreat } from "../../../rules/range/first-aid.ts";
import { SkillRoll } from "../../../rules/range/kinds.ts";
import type { AdventurerActor, FoeActor } from "./actors.ts";
import { actionOf, type RollAction } from "./rolls.ts";

/** A change to an actor that only its owner can write: first aid, a hit outside any round, or a survivor's death. */
export interface Offer {
  recipient: AnyActor;
  /** The roll or decision that makes the offer has succeeded. */
  earned: boolean;
  /** What accepting writes; missing once there is nothing left to change. */
  draft?: Draft;
  accepted?: Entry;
}

/** Whether an offer can be accepted now. */
export function isWaiting(offer: Offer | undefined): offer is Offer & { draft: Draft } {
  return !!offer?.draft && offer.earned && !offer.accepted;
}

function offer(source: Entry, recipient: AnyActor, earned: boolean, draft: Draft | undefined, ledgers: Ledgers): Offer {
  const topic = `offer-${nonceOf(source)}`;
  const ledger = ledgers(recipient);
  return { recipient, earned, draft: draft && { ...draft, topic }, accepted: ledger.inSlot(ledger.slotFor(topic)) };
}

/** Whom an offer is from. A hidden roll does not give a hidden combatant away. */
export function offererName({ actor, ledger, roll }: RollAction): string {
  return isHiddenCombatant(actor) && !isPublic(ledger, roll) ? t("Offer.someone") : nameOf(actor, roll);
}

/** A foe as it is, or as a transaction will leave it. */
function foeIn(foe: FoeActor, ledgers: Ledgers): Foe {
  return ledgers(foe) === ledgerOf(foe) ? foe.system.now : foeOf(foe.system.replay.of(ledgers(foe)));
}

/** The offer that a roll makes to its target: first aid, or a hit. */
export function offerOf(action: RollAction, ledgers: Ledgers = ledgerOf): Offer | undefined {
  const { ledger, roll } = action;
  // A round's plan deals with the attacks that it names.
  if (!ledger.owns(roll) || (!roll.wound && ledger.releaseOf(roll)?.plan)) return undefined;
  const target = actorAt(roll.target?.uuid);
  let draft: Draft | undefined;
  if (isActor(target, "adventurer")) {
    const wound = woundToTreat(action, target.system.now);
    draft = wound && draftTreatment(offererName(action), wound);
  } else if (isActor(target, "foe")) {
    draft = draftHit(action, offererName(action), foeIn(target, ledgers), target.system.armour);
  } else return undefined;
  const earned = isSuccess(action.outcome) && ledger.landing(roll) !== undefined;
  return offer(
    roll,
    target,
    earned,
    draft && { ...draft, about: action.id, needs: decidingEntries(action), hide: acceptanceHide(ledger, roll) },
    ledgers,
  );
}

/** The actor that a roll's offer waits for, or that has accepted it. */
export function recipientOf(action: RollAction | undefined): AnyActor | undefined {
  const offer = action && offerOf(action);
  return offer?.accepted || isWaiting(offer) ? offer.recipient : undefined;
}

/** The offer that a fate of "kill" makes to the foe. */
export function offerOfFate(fate: Fate, party: string, ledgers: Ledgers = ledgerOf): Offer | undefined {
  const foe = actorAt(fate.foe.uuid);
  if (fate.fate !== "kill" || !isActor(foe, "foe")) return undefined;
  const draft = foe.system.now.status === "dead" ? undefined : draftDeath(fate, party);
  return { recipient: foe, earned: true, draft, accepted: deathBy(ledgers(foe), fate) };
}

/** The first aid that waits for an owner of this patient to accept it. */
export function offersTo(patient: AdventurerActor): RollAction[] {
  const active = new Set(patient.system.now.wounds.filter((wound) => !wound.stabilised).map(({ id }) => id));
  return actorsOf("adventurer").flatMap((healer) =>
    openEntries(healer)
      .filter(SkillRoll.is)
      .filter((roll) => roll.about === patient.uuid && !isBeingArchived(partyLedger(), ledgerOf(healer), roll))
      .filter((roll) => active.has(roll.wound ?? "") && (isPlayedByUser(patient) || isVisible(ledgerOf(healer), roll)))
      .map((roll) => actionOf(healer, roll))
      .filter((action) => isWaiting(offerOf(action))),
  );
}
