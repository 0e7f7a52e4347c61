import { optionalText, requiredText } from "../input.ts";
import type { Draft } from "../ledger/entry.ts";
import { nonceOf, slotIdOf } from "../ledger/keys.ts";
import { followUpLinks } from "../ledger/visibility.ts";
import { refuse } from "../refusal.ts";
import { storedHelpers, optionsTopic, type Action } from "./action.ts";
import { isBroken, type Adventurer, type Gear } from "./adventurer.ts";
import { offersKill } from "./combat/foe.ts";
import { Kill } from "./combat/kinds.ts";
import type { Effect } from "./effects.ts";
import { Choice, type FailureOption } from "./kinds.ts";
import { findItem } from "./dice.ts";
import { pushBarrier } from "./allowed.ts";

export interface ChoiceOptions {
  /** The cost of a hard success, or a twist's trouble. */
  text?: string;
  /** The gear that takes one wear for a hard success, by id or name. */
  item?: string;
}

export function canWear(gear: Gear): boolean {
  return gear.quantity > 0 && !isBroken(gear);
}

function price(action: Action, adventurer: Adventurer, option: FailureOption, { text, item }: ChoiceOptions): Effect[] {
  switch (option) {
    case "hard": {
      if (item === undefined) return optionalText(text, "cost") ? [] : refuse("noCost");
      const gear = findItem(adventurer, adventurer.gear, item);
      if (!canWear(gear)) refuse("broken", { item: gear.name });
      return [{ type: "wear", id: gear.id, name: gear.name, by: 1 }];
    }
    case "twist": {
      const trouble = requiredText(text, "trouble");
      // The note is on the sheet for any observer, so a hidden twist leaves it blank.
      return [{ type: "experience", text: followUpLinks(action.ledger, action.roll).hide ? undefined : trouble }];
    }
    case "push": {
      const barrier = pushBarrier(action, adventurer);
      if (barrier === "exhausted") refuse("exhausted", { name: adventurer.name });
      if (barrier === "emptyRange") refuse("emptyRange");
      return [{ type: "fatigue", by: 1 }];
    }
    case "giveUp":
      return [];
  }
}

export function draftChoice(
  action: Action,
  adventurer: Adventurer,
  option: FailureOption,
  options: ChoiceOptions,
): Draft {
  if (action.outcome !== "open") refuse("notOpen", { outcome: action.outcome });
  return Choice.draft({
    topic: optionsTopic(action.roll),
    ...followUpLinks(action.ledger, action.roll),
    needs: action.lastAmend && [slotIdOf(action.lastAmend)],
    option,
    effects: price(action, adventurer, option, options),
    text: optionalText(options.text, "text"),
    helpers: action.helpers.length ? storedHelpers(action.helpers) : undefined,
  });
}

export function draftKill(action: Action): Draft {
  if (!offersKill(action) || action.resolved) refuse("noKill");
  return Kill.draft({ topic: `kill-${nonceOf(action.roll)}`, ...followUpLinks(action.ledger, action.roll) });
}
