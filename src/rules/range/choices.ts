import { optionalText } from "../input.ts";
import type { Draft } from "../ledger/entry.ts";
import { nonceOf, slotIdOf } from "../ledger/keys.ts";
import { followUpLinks } from "../ledger/visibility.ts";
import { refuse } from "../refusal.ts";
import { optionsTopic, storedHelpers, type Action } from "./action.ts";
import type { Adventurer } from "./adventurer.ts";
import { barrierOf, failureOf } from "./allowed.ts";
import { offersKill } from "./combat/foe.ts";
import { Kill } from "./combat/kinds.ts";
import { FAILURE_RULES, type ChoiceOptions, type FailureOption } from "./failure-options.ts";
import { USUAL_RULES } from "./house-rules.ts";
import { Choice } from "./kinds.ts";

/** The entry that settles a failed roll with one failure option, at that option's price. */
export function draftChoice(
  action: Action,
  adventurer: Adventurer,
  option: FailureOption,
  options: ChoiceOptions,
  house = USUAL_RULES,
): Draft {
  if (action.outcome !== "open") refuse("notOpen", { outcome: action.outcome });
  const failure = failureOf(action, adventurer, house);
  const barrier = barrierOf(option, failure);
  if (barrier) refuse(barrier, { name: adventurer.name });
  return Choice.draft({
    topic: optionsTopic(action.roll),
    ...followUpLinks(action.ledger, action.roll),
    needs: action.lastAmend && [slotIdOf(action.lastAmend)],
    option,
    effects: FAILURE_RULES[option].price(failure, options),
    text: optionalText(options.text, "text"),
    helpers: action.helpers.length ? storedHelpers(action.helpers) : undefined,
  });
}

/** The entry that takes the kill that a critical offers. */
export function draftKill(action: Action): Draft {
  if (!offersKill(action) || action.resolved) refuse("noKill");
  return Kill.draft({ topic: `kill-${nonceOf(action.roll)}`, ...followUpLinks(action.ledger, action.roll) });
}
