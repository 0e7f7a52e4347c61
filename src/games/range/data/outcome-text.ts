import { actorAt, isActor, ledgerOf } from "../../../core/data/actors.ts";
import { isPublic, isVisible } from "../../../core/data/secrets.ts";
import type { AnyActor } from "../../../core/data/types.ts";
import { line, t } from "../../../core/platform/language.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { isNeedlessChoice, isSuccess } from "../../../rules/range/action.ts";
import { effectsOf } from "../../../rules/range/effects.ts";
import { SkillRoll, type Choice } from "../../../rules/range/kinds.ts";
import { retryOf } from "../../../rules/range/setbacks.ts";
import { actionOf, rollAction, type RollAction } from "./rolls.ts";
import { setbackOf } from "./setbacks.ts";
import { diceText, neededText } from "./text.ts";

// How a roll and its follow-ups stand today, in words.

/** The roll that an entry is or follows up, read from this ledger. */
export function actionIn(ledger: Ledger, entry: Entry): RollAction | undefined {
  const actor = actorAt(ledger.uuid);
  const roll = ledger.root(entry);
  if (!isActor(actor, "adventurer") || !SkillRoll.is(roll)) return undefined;
  return actionOf(actor, roll, (each) => (each === actor ? ledger : ledgerOf(each)));
}

/** The last retry of a twisted roll. One that is more hidden than the roll is left out. */
function lastRetry({ actor, ledger, roll, choice }: RollAction): RollAction | undefined {
  const retry = choice && retryOf(ledger, choice);
  const shown = retry && (isPublic(ledger, roll) ? isPublic : isVisible)(ledger, retry);
  const action = shown ? rollAction(actor, retry) : undefined;
  return action && (lastRetry(action) ?? action);
}

/** "Success on a retry", once a twisted roll has been retried. */
export function retryText(action: RollAction): string | undefined {
  const retry = lastRetry(action);
  return retry && t("Setback.retried", { outcome: t(`Outcome.${retry.outcome}`) });
}

export function outcomeText(action: RollAction): string {
  return retryText(action) ?? t(`Outcome.${action.outcome}`);
}

/** Whether a roll, or its last retry, has succeeded. Undefined while help, a choice or a retry may still save it. */
export function hasSucceeded(action: RollAction): boolean | undefined {
  const last = lastRetry(action) ?? action;
  if (isSuccess(last.outcome)) return true;
  const mayRetry = last.outcome === "twist" && setbackOf(last)?.finished === false;
  return last.outcome === "open" || last.held || mayRetry ? undefined : false;
}

/** A roll's dice, with the range and the outcome that stand. An undone roll reads as it was thrown. */
export function rollLine(ledger: Ledger, roll: SkillRoll): string {
  const action = ledger.standing(roll) === "live" ? actionIn(ledger, roll) : undefined;
  return diceText(roll.throw, action && line(neededText(action.range), outcomeText(action)));
}

/** Whether help has saved the roll, so that this choice's price is dropped or will be. */
export function isDropped(ledger: Ledger, choice: Choice): boolean {
  if (ledger.isHeld(choice)) return isNeedlessChoice(choice, actionIn(ledger, choice));
  return !!ledger.releaseOf(choice)?.drops?.includes(choice.key);
}

/** What has become of the wound that some first aid stabilised. */
export function woundState(patient: AnyActor | undefined, treatment: Entry): "done" | "reopened" | "healed" {
  const id = effectsOf(treatment).find((effect) => "id" in effect)?.id;
  if (!isActor(patient, "adventurer") || !ledgerOf(patient).landing(treatment)) return "done";
  const wound = patient.system.now.wounds.find((each) => each.id === id);
  return !wound ? "healed" : wound.stabilised ? "done" : "reopened";
}
