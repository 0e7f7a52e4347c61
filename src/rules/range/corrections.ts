import { oneOf } from "../input.ts";
import type { Draft } from "../ledger/entry.ts";
import { nonceOf, slotIdOf } from "../ledger/keys.ts";
import { followUpLinks } from "../ledger/visibility.ts";
import { refuse } from "../refusal.ts";
import { optionsTopic, type Action } from "./action.ts";
import type { Adventurer } from "./adventurer.ts";
import { canAmend, canSpendLate } from "./allowed.ts";
import { effectsOf, type Effect } from "./effects.ts";
import { findExperience } from "./find.ts";
import { Amend, Ruling, type Modifier } from "./kinds.ts";
import { growth, inRange, MIN_LEVEL, successRange } from "./odds.ts";
import { modifierTotal, sumOf } from "./totals.ts";

export interface AmendOptions {
  modifier?: number;
  /** What was forgotten. */
  text?: string;
  /** Spend an experience after seeing the dice: its id, or true for the oldest. */
  experience?: boolean | string;
}

/** Gives back, or takes, the level of Wealth that a corrected outcome no longer matches. */
function wealthCorrection({ ledger, roll }: Action, adventurer: Adventurer, affordable: boolean): Effect[] {
  const { skill, dice, modifiers } = roll.throw;
  if (!skill.wealth) return [];
  const level = modifiers.find(({ source }) => source === "level")?.value ?? 0;
  const net = [roll, ...ledger.followUps(roll)]
    .flatMap(effectsOf)
    .reduce((sum, effect) => sum + (effect.type === "level" ? (effect.by ?? 0) : 0), 0);
  const lost = net < (growth(dice, level) === "level" ? 1 : 0);
  const atFloor = adventurer.skills.some((now) => now.id === skill.id && now.level <= MIN_LEVEL);
  if (affordable ? !lost : lost || atFloor) return [];
  return [{ type: "level", id: skill.id, name: skill.name, by: affordable ? 1 : -1 }];
}

export function draftAmend(action: Action, adventurer: Adventurer, options: AmendOptions): Draft {
  if (!canAmend(action)) refuse("settledAmend", { outcome: action.outcome });
  if (options.experience && options.modifier !== undefined)
    refuse("notBoth", { first: "modifier", second: "experience" });
  const experience = options.experience ? findExperience(adventurer, options.experience) : undefined;
  if (experience && !canSpendLate(action)) refuse("oneExperience");
  if (experience?.from === action.roll.key) refuse("ownExperience");
  const modifier: Modifier = experience
    ? { source: "experience", value: 1 }
    : {
        source: "circumstance",
        value: options.modifier ?? 0,
        label: options.text,
      };
  if (!modifier.value) refuse("noChange");
  const succeeded = inRange(sumOf(action.roll.throw), successRange(modifierTotal(action.modifiers) + modifier.value));
  // Each amendment follows up the one before, so two tabs amending the same view compete.
  const previous = action.lastAmend ?? action.roll;
  return Amend.draft({
    topic: `amend-${nonceOf(previous)}`,
    ...followUpLinks(action.ledger, previous),
    modifier,
    needs: experience && [experience.from],
    effects: [
      ...(experience ? [{ type: "spend" as const, id: experience.id }] : []),
      ...wealthCorrection(action, adventurer, succeeded),
    ],
  });
}

export function draftRuling(action: Action, adventurer: Adventurer, ruled: unknown, text?: string): Draft {
  const outcome = oneOf(ruled, "outcome", ["success", "failure"]);
  if (action.outcome === "undone") refuse("notOpen", { outcome: action.outcome });
  // On an unsettled roll it takes the options' slot, so that a stale tab cannot still pay a price.
  const previous = action.ruling ?? action.ledger.inSlot(action.ledger.slotFor(optionsTopic(action.roll)));
  return Ruling.draft({
    topic: previous ? `ruling-${nonceOf(previous)}` : optionsTopic(action.roll),
    ...followUpLinks(action.ledger, action.roll),
    // Its change of Wealth is worked out from theirs.
    needs: [action.lastAmend, action.ruling].flatMap((entry) => (entry ? [slotIdOf(entry)] : [])),
    gm: true,
    outcome,
    text,
    effects: wealthCorrection(action, adventurer, outcome === "success"),
  });
}
