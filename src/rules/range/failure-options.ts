import { optionalText, requiredText } from "../input.ts";
import type { RefusalCode } from "../refusal-codes.ts";
import { refuse } from "../refusal.ts";
import type { Adventurer } from "./adventurer.ts";
import type { Effect } from "./effects.ts";
import { findItem } from "./find.ts";
import { gearPrice } from "./gear.ts";
import { MAX_WEARINESS, type Range } from "./odds.ts";

// The ways on from a failed roll that its roller can choose. The card has a button for each, in this order.

/** A failed roll, as far as its options depend on it. */
export interface Failure {
  adventurer: Adventurer;
  range: Range;
  hidden: boolean;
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
    price({ adventurer }, { text, item }) {
      if (item === undefined) return optionalText(text, "cost") ? [] : refuse("noCost");
      return [gearPrice(findItem(adventurer, adventurer.gear, item))];
    },
  },
  twist: {
    succeeds: false,
    price({ hidden }, { text }) {
      const trouble = requiredText(text, "trouble");
      // The experience is on the sheet for any observer, so a hidden twist leaves it blank.
      return [{ type: "experience", text: hidden ? undefined : trouble }];
    },
  },
  push: {
    succeeds: true,
    barrier: ({ adventurer, range }) => pushBarrier(adventurer.fatigue, range),
    price: () => [{ type: "fatigue", by: 1 }],
  },
  giveUp: { succeeds: false, price: () => [] },
} satisfies Record<string, FailureRule>;

export type FailureOption = keyof typeof RULES;
export const FAILURE_RULES: Record<FailureOption, FailureRule> = RULES;
export const FAILURE_OPTIONS = Object.keys(RULES) as FailureOption[];
