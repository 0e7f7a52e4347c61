import { actorAt, actorsOf, isActor, ledgerOf } from "../../../core/data/actors.ts";
import { isVisible } from "../../../core/data/entries.ts";
import { openEntries } from "../../../core/data/open-entries.ts";
import type { AnyActor, Ledgers } from "../../../core/data/types.ts";
import type { Draft, Entry } from "../../../rules/ledger/entry.ts";
import { nonceOf } from "../../../rules/ledger/keys.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { isSuccess } from "../../../rules/range/action.ts";
import { decidingEntries } from "../../../rules/range/allowed.ts";
import { draftDeath } from "../../../rules/range/combat/aftermath.ts";
import { draftHit, foeOf } from "../../../rules/range/combat/foe.ts";
import type { Fate } from "../../../rules/range/combat/kinds.ts";
import { draftTreatment, woundToTreat } from "../../../rules/range/first-aid.ts";
import { SkillRoll } from "../../../rules/range/kinds.ts";
import type { AdventurerActor } from "./actors.ts";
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

/** The offer that a roll makes to its target: first aid, or a hit. */
export function offerOf(action: RollAction, ledgers: Ledgers = ledgerOf): Offer | undefined {
  const { actor, ledger, roll } = action;
  // A round's plan deals with the attacks that it names.
  if (!ledger.owns(roll) || (!roll.wound && ledger.releaseOf(roll)?.plan)) return undefined;
  const target = actorAt(roll.target?.uuid);
  let draft: Draft | undefined;
  if (isActor(target, "adventurer")) {
    const wound = woundToTreat(action, target.system.now);
    draft = wound && draftTreatment(actor.name, wound);
  } else if (isActor(target, "foe")) {
    draft = draftHit(action, actor.name, foeOf(target.system.replay.of(ledgers(target))), target.system.armour);
  } else return undefined;
  const earned = isSuccess(action.outcome) && ledger.landing(roll) !== undefined;
  return offer(
    roll,
    target,
    earned,
    draft && { ...draft, about: action.id, needs: decidingEntries(action), hide: currentHide(ledger, roll) },
    ledgers,
  );
}

/** The offer that a fate of "kill" makes to the foe. */
export function offerOfFate(fate: Fate, party: string, ledgers: Ledgers = ledgerOf): Offer | undefined {
  const foe = actorAt(fate.foe.uuid);
  if (fate.fate !== "kill" || !isActor(foe, "foe")) return undefined;
  const death = draftDeath(fate, party);
  return offer(fate, foe, true, foe.system.now.status === "dead" ? undefined : death, ledgers);
}

/** The first aid that waits for an owner of this patient to accept it. */
export function offersTo(patient: AdventurerActor): RollAction[] {
  const active = new Set(patient.system.now.wounds.filter((wound) => !wound.stabilised).map(({ id }) => id));
  return actorsOf("adventurer").flatMap((healer) =>
    openEntries(healer)
      .filter(SkillRoll.is)
      .filter(
        (roll) => roll.about === patient.uuid && active.has(roll.wound ?? "") && isVisible(ledgerOf(healer), roll),
      )
      .map((roll) => actionOf(healer, roll))
      .filter((action) => isWaiting(offerOf(action))),
  );
}
