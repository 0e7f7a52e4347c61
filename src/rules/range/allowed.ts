import { idOf, splitId } from "../ledger/keys.ts";
import { currentHide } from "../ledger/visibility.ts";
import type { RefusalCode } from "../refusal-codes.ts";
import { refuse } from "../refusal.ts";
import type { Action, HelpGiven } from "./action.ts";
import type { Adventurer, Mark } from "./adventurer.ts";
import { FAILURE_RULES, offeredOptions, type Failure, type FailureOption } from "./failure-options.ts";
import type { HouseRules } from "./house-rules.ts";
import { OwedRoll } from "./kinds.ts";
import { inRange, successRange } from "./odds.ts";
import { modifierTotal, sumOf } from "./totals.ts";

// What can still be done about a roll. Cards show it, and commands check it.

/** Whether a roll can still be helped. A choice ends that, unless a round still holds the roll. */
export function wantsHelp(action: Action): boolean {
  if (currentHide(action.ledger, action.roll)?.mode === "blind") return false;
  return action.outcome === "open" || (action.held && action.outcome === action.choice?.option);
}

/** Whether a helper has given the roll its +1. */
export function hasBonus(action: Action): boolean {
  return action.helpers.some(({ part }) => part === "bonus");
}

export function bonusWouldSave(action: Action): boolean {
  return !hasBonus(action) && inRange(sumOf(action.roll.throw), successRange(modifierTotal(action.modifiers) + 1));
}

export function helpBy(action: Action, uuid: string): HelpGiven | undefined {
  return action.helps.find(({ ledger }) => ledger.uuid === uuid);
}

/** What this actor's help would be now: the +1, a roll, the roll they still owe, or nothing. */
export function helpDue(action: Action, uuid: string): "bonus" | "roll" | "owed" | undefined {
  const struck = action.struck.some((id) => splitId(id).on === uuid);
  if (!wantsHelp(action) || uuid === action.ledger.uuid || struck) return undefined;
  const given = helpBy(action, uuid);
  if (given) return given.part === "owes" ? "owed" : undefined;
  return hasBonus(action) ? "roll" : "bonus";
}

/** The ids of the entries on other actors that make a helped roll a success. */
export function decisiveHelps(action: Action): string[] {
  return action.helps
    .filter(({ part }) => part === "bonus" || part === "saved")
    .flatMap(({ ledger, entry }) => [entry, ...ledger.followUps(entry).filter(OwedRoll.is)].map(idOf));
}

export function failureOf({ ledger, roll, range }: Action, adventurer: Adventurer, house: HouseRules): Failure {
  return { adventurer, range, house, hidden: !!currentHide(ledger, roll) };
}

/** Why a failure option cannot be taken for this roll. */
export function barrierOf(option: FailureOption, failure: Failure): RefusalCode | undefined {
  return offeredOptions(failure).includes(option) ? FAILURE_RULES[option].barrier?.(failure) : "notOffered";
}

/** Whether a roll can be amended. A choice or a ruling has to be undone first, since it was made on the roll as it stood. */
export function canAmend(action: Action): boolean {
  return action.outcome !== "undone" && !action.choice && !action.ruling && !action.resolved;
}

export function canSpendLate(action: Action): boolean {
  const failed = action.outcome === "open" || action.outcome === "overspent";
  return failed && !action.modifiers.some(({ source }) => source === "experience");
}

/** The experiences that could be spent on this roll after its dice: any that the roll did not give itself. */
export function lateExperiences({ roll }: Action, adventurer: Adventurer): Mark[] {
  return adventurer.experience.filter(({ from }) => from !== roll.key);
}

/** The entries without which the roll would not be the success that it is. */
export function decidingEntries(action: Action): string[] {
  const { ledger, roll, lastAmend, choice, ruling, outcome, kill } = action;
  const own = [roll, lastAmend, choice, ruling, kill, ledger.revealOf(roll), ledger.releaseOf(roll)];
  return [
    ...own.flatMap((entry) => (entry ? [idOf(entry)] : [])),
    ...(outcome === "helped" ? decisiveHelps(action) : []),
  ];
}

/** Refuses a Wealth roll, which takes neither help nor a failure option. */
export function refuseWealth(action: Action): void {
  if (action.roll.throw.skill.wealth) refuse("wealthOptions");
}
