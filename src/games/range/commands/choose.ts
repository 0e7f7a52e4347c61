import * as v from "valibot";
import { causedTick, CLOCK_OPTION, finishTick } from "../../../core/commands/support/clocks.ts";
import { command } from "../../../core/commands/support/command.ts";
import { t } from "../../../core/platform/language.ts";
import { oneOf } from "../../../rules/input.ts";
import { storedEffects } from "../../../rules/ledger/replay.ts";
import { deferredOption, option, parseOptions, type Given } from "../../../rules/options.ts";
import { refuseWealth } from "../../../rules/range/allowed.ts";
import { draftChoice } from "../../../rules/range/choices.ts";
import type { Effect } from "../../../rules/range/effects.ts";
import { FAILURE_OPTIONS, type FailureOption } from "../../../rules/range/failure-options.ts";
import { requireLeft } from "../../../rules/range/gear.ts";
import { refuse } from "../../../rules/refusal.ts";
import { houseRules } from "../data/house-rules.ts";
import { ownedRoll, writeFollowUp } from "./support/follow-ups.ts";

const OPTIONS = v.object({
  /** The cost of a hard success, or a twist's trouble. Each option says whether it needs one. */
  text: deferredOption<string>(),
  /** The gear, supply or contact that pays: the item, its id or its name. */
  item: option((item: { id: string | null } | string) => (typeof item === "object" ? (item?.id ?? undefined) : item)),
  /** The clock that a twist ticks. */
  clock: CLOCK_OPTION,
});

/** Settles a failed roll with one of its failure options. A repeat of the choice that stands does nothing. */
export const choose = command(
  async (id: string, wanted: FailureOption, given?: Given<typeof OPTIONS>): Promise<void> => {
    const options = parseOptions(OPTIONS, given);
    const action = ownedRoll(id);
    const chosen = oneOf(wanted, "option", FAILURE_OPTIONS);
    if (options.clock && chosen !== "twist") refuse("onlyTwistTicks");
    const tick = causedTick(options.clock, action.actor, t("Clock.twist"));
    if (action.choice?.option === chosen) return finishTick(tick, action.choice);
    refuseWealth(action);
    const draft = draftChoice(action, action.actor.system.now, chosen, options, houseRules());
    requireLeft(action.actor.system.replay, storedEffects<Effect>(draft));
    await writeFollowUp(action, draft, { tick });
  },
);
