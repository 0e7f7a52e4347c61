import type { Draft, Entry } from "../../../rules/ledger/entry.ts";
import { idOf, nonceOf } from "../../../rules/ledger/keys.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { isSuccess } from "../../../rules/range/action.ts";
import { hitEffects, isHit, replayFoe } from "../../../rules/range/combat/foe.ts";
import { Hit, type Fate } from "../../../rules/range/combat/kinds.ts";
import { decisiveHelps } from "../../../rules/range/allowed.ts";
import { SkillRoll, Treatment } from "../../../rules/range/kinds.ts";
import { draftTreatment, woundToTreat } from "../../../rules/range/first-aid.ts";
import { Refresh } from "../../../rules/worldlines/kinds.ts";
import {
  actorAt,
  actorsOf,
  isActor,
  isVisible,
  ledgerOf,
  type AdventurerActor,
  type AnyActor,
  type Ledgers,
} from "../../../core/data/actors.ts";
import { actionOf, type RollAction } from "./rolls.ts";

/** A change to an actor that only its owner can write: first aid, a hit outside any round, or a survivor's death. */
export interface Offer {
  recipient: AnyActor;
  /** What offers it has succeeded. */
  earned: boolean;
  /** What accepting writes; missing once there is nothing left to change. */
  draft?: Draft;
  accepted?: Entry;
}

export function isAcceptance(entry: Entry): boolean {
  return Treatment.is(entry) || Hit.is(entry) || Refresh.is(entry);
}

export function isWaiting(offer: Offer | undefined): offer is Offer & { draft: Draft } {
  return !!offer?.draft && offer.earned && !offer.accepted;
}

function offer(source: Entry, recipient: AnyActor, earned: boolean, draft: Draft | undefined, ledgers: Ledgers): Offer {
  const topic = `offer-${nonceOf(source)}`;
  const ledger = ledgers(recipient);
  return { recipient, earned, draft: draft && { ...draft, topic }, accepted: ledger.inSlot(ledger.slotFor(topic)) };
}

/** The entries without which the roll would not be the success that it is. */
function deciding(action: RollAction): string[] {
  const { ledger, roll, lastAmend, choice, ruling, outcome, kill } = action;
  const own = [roll, lastAmend, choice, ruling, kill, ledger.revealOf(roll), ledger.releaseOf(roll)];
  return [
    ...own.flatMap((entry) => (entry ? [idOf(entry)] : [])),
    ...(outcome === "helped" ? decisiveHelps(action) : []),
  ];
}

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
    const foe = replayFoe(target.system.start, ledgers(target));
    const effects = hitEffects(foe, isHit(action, foe) ? [action] : []);
    if (foe.status === "fighting" || effects.length) draft = Hit.draft({ attacker: actor.name, effects });
  } else return undefined;
  const earned = isSuccess(action.outcome) && ledger.landing(roll) !== undefined;
  return offer(
    roll,
    target,
    earned,
    draft && { ...draft, about: action.id, needs: deciding(action), hide: currentHide(ledger, roll) },
    ledgers,
  );
}

export function offerOfFate(fate: Fate, party: string, ledgers: Ledgers = ledgerOf): Offer | undefined {
  const foe = actorAt(fate.foe.uuid);
  if (fate.fate !== "kill" || !isActor(foe, "foe")) return undefined;
  const death = Hit.draft({ attacker: party, needs: [idOf(fate)], effects: [{ type: "status", status: "dead" }] });
  return offer(fate, foe, true, foe.system.now.status === "dead" ? undefined : death, ledgers);
}

/** The first aid that waits for an owner of this patient to accept it. */
export function offersTo(patient: AdventurerActor): RollAction[] {
  const active = new Set(patient.system.now.wounds.filter((wound) => !wound.stabilised).map(({ id }) => id));
  return actorsOf("adventurer").flatMap((healer) =>
    ledgerOf(healer)
      .about(patient.uuid)
      .filter(SkillRoll.is)
      .filter((roll) => active.has(roll.wound ?? "") && isVisible(ledgerOf(healer), roll))
      .map((roll) => actionOf(healer, roll))
      .filter((action) => isWaiting(offerOf(action))),
  );
}
