import { optionalText, requiredText } from "../input.ts";
import type { RefusalCode } from "../refusal-codes.ts";
import { refuse } from "../refusal.ts";
import type { Adventurer } from "./adventurer.ts";
import { weariness, type Effect } from "./effects.ts";
import type { HouseRules } from "./house-rules.ts";
import { findItem } from "./find.ts";
import { gearPrice } from "./gear.ts";
import { MAX_WEARINESS, type Range } from "./odds.ts";

// The ways on from a failed roll that its roller can choose. The card has a button for each, in this order.

/** A failed roll, as far as its options depend on it. */
export interface Failure {
  adventurer: Adventurer;
  range: Range;
  hidden: boolean;
  house: HouseRules;
}

export interface ChoiceOptions {
  /** The cost of a hard success, or a twist's trouble. */
  text?: string;
  /** The gear, supply or contact that pays for a hard success, by id or name. */
  item?: string;
}

export interface FailureRule {
  /** Whether taking it makes the roll a forced success. */
  succeeds: boolean;
  /** The house rule that offers it. Without one, it is always offered. */
  setting?: keyof HouseRules;
  /** Why it cannot be taken now. */
  barrier?(failure: Failure): RefusalCode | undefined;
  /** What taking it costs. It refuses if the player has not said enough. */
  price(failure: Failure, choice: ChoiceOptions): Effect[];
}

/** Why a character cannot push hard. Without these limits the death spiral would stop nobody. */
export function pushBarrier(fatigue: number, range: Range): RefusalCode | undefined {
  if (fatigue >= MAX_WEARINESS) return "exhausted";
  return range ? undefined : "emptyRange";
}

const RULES = {
  hard: {
    succeeds: true,
    setting: "offerHard",
    price({ adventurer }, { text, item }) {
      if (item === undefined) return optionalText(text, "cost") ? [] : refuse("noCost");
      return [gearPrice(findItem(adventurer, adventurer.gear, item))];
    },
  },
  twist: {
    succeeds: false,
    setting: "offerTwist",
    price({ hidden }, { text }) {
      const trouble = requiredText(text, "trouble");
      // The experience is on the sheet for any observer, so a hidden twist leaves it blank.
      return [{ type: "experience", text: hidden ? undefined : trouble }];
    },
  },
  giveUp: { succeeds: false, setting: "offerGiveUp", price: () => [] },
  push: {
    succeeds: true,
    setting: "offerPush",
    barrier: ({ adventurer, range }) => pushBarrier(adventurer.fatigue, range),
    price: ({ house }) => [
      ...weariness("fatigue", house.pushFatigue),
      ...weariness("corruption", house.pushCorruption),
    ],
  },
} satisfies Record<string, FailureRule>;

export type FailureOption = keyof typeof RULES;
export const FAILURE_RULES: Record<FailureOption, FailureRule> = RULES;
export const FAILURE_OPTIONS = Object.keys(RULES) as FailureOption[];

/** The options that the table offers, barred ones too. If none can be taken, giving up is offered whatever the house rules say. */
export function offeredOptions(failure: Failure): FailureOption[] {
  const offered = FAILURE_OPTIONS.filter((option) => {
    const { setting } = FAILURE_RULES[option];
    return !setting || failure.house[setting];
  });
  return offered.every((option) => FAILURE_RULES[option].barrier?.(failure)) ? ["giveUp", ...offered] : offered;
}
