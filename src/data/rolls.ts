import { quote } from "../rules/input.ts";
import { refuse } from "../rules/refusal.ts";
import { isLoose, isSuccess, readAction, type Action } from "../rules/range/action.ts";
import type { Wound } from "../rules/range/adventurer.ts";
import { Roll, Treatment } from "../rules/range/kinds.ts";
import { offerTopic, woundToTreat } from "../rules/range/recovery.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { actorAt, actorsOf, findEntry, isActor, isVisible, ledgerOf } from "./actors.ts";
import type { AdventurerActor, AnyActor, Ledgers } from "./actors.ts";

/** A Success Range roll, with the actor who made it. */
export interface RollAction extends Action {
  actor: AdventurerActor;
}

export function actionOf(actor: AdventurerActor, roll: Roll, ledgers: Ledgers = ledgerOf): RollAction {
  const bystanders = actorsOf("adventurer").map((other) => ({ name: other.name, ledger: ledgers(other) }));
  return { ...readAction(ledgers(actor), roll, bystanders), actor };
}

export function rollAction(actor: AnyActor | undefined, entry: Entry | undefined): RollAction | undefined {
  return isActor(actor, "adventurer") && Roll.is(entry) ? actionOf(actor, entry) : undefined;
}

export function findRoll(id: unknown): RollAction {
  const { actor, entry } = findEntry(id);
  return rollAction(actor, entry) ?? refuse("unknownAction", { value: quote(id) });
}

/** The failed rolls that nothing on the actor has closed: open, or helped and not yet sealed. */
export function looseRolls(actor: AdventurerActor, ledgers: Ledgers = ledgerOf): RollAction[] {
  const ledger = ledgers(actor);
  return ledger
    .all(Roll)
    .filter((roll) => isLoose(ledger, roll))
    .map((roll) => actionOf(actor, roll, ledgers));
}

export function openRolls(actor: AdventurerActor): RollAction[] {
  return looseRolls(actor).filter(({ outcome, ledger, roll }) => outcome === "open" && isVisible(ledger, roll));
}

/** First aid's effect on the patient, which only an owner of the patient can write. */
export interface Offer {
  patient: AdventurerActor;
  /** The roll has earned it. */
  earned: boolean;
  /** The wound, while it is still active. */
  wound?: Wound;
  accepted?: Entry;
}

export function offerOf(action: Action, ledgers: Ledgers = ledgerOf): Offer | undefined {
  const { ledger, roll } = action;
  const patient = roll.wound && ledger.owns(roll) ? actorAt(roll.target?.uuid) : undefined;
  if (!isActor(patient, "adventurer")) return undefined;
  return {
    patient,
    earned: isSuccess(action.outcome) && ledger.landing(roll) !== undefined,
    wound: woundToTreat(action, patient.system.now),
    accepted: ledgers(patient).holder(offerTopic(action), Treatment),
  };
}

export function isWaiting(offer: Offer | undefined): offer is Offer & { wound: Wound } {
  return !!offer?.wound && offer.earned && !offer.accepted;
}

/** The first aid that waits for an owner of this patient to accept it. */
export function offersTo(patient: AdventurerActor): RollAction[] {
  const active = new Set(patient.system.now.wounds.filter((wound) => !wound.stabilised).map(({ id }) => id));
  return actorsOf("adventurer").flatMap((healer) =>
    ledgerOf(healer)
      .about(patient.uuid)
      .filter(Roll.is)
      .filter((roll) => active.has(roll.wound ?? "") && isVisible(ledgerOf(healer), roll))
      .map((roll) => actionOf(healer, roll))
      .filter((action) => isWaiting(offerOf(action))),
  );
}
