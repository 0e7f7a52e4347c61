import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { oneOf } from "../../../rules/input.ts";
import { deferredOption, option, parseOptions, type Given } from "../../../rules/options.ts";
import { refuseWealth } from "../../../rules/range/allowed.ts";
import { draftChoice } from "../../../rules/range/choices.ts";
import { FAILURE_OPTIONS, type FailureOption } from "../../../rules/range/failure-options.ts";
import { ownedRoll, writeFollowUp } from "./support/follow-ups.ts";

const OPTIONS = v.object({
  /** The cost of a hard success, or a twist's trouble. Each option says whether it needs one. */
  text: deferredOption<string>(),
  /** The gear, supply or contact that pays: the item, its id or its name. */
  item: option((item: { id: string | null } | string) => (typeof item === "object" ? (item?.id ?? undefined) : item)),
});

/** Settles a failed roll with one of its failure options. A repeat of the choice that stands does nothing. */
export const choose = command(
  async (id: string, wanted: FailureOption, given?: Given<typeof OPTIONS>): Promise<void> => {
    const options = parseOptions(OPTIONS, given);
    const action = ownedRoll(id);
    const chosen = oneOf(wanted, "option", FAILURE_OPTIONS);
    if (action.choice?.option === chosen) return;
    refuseWealth(action);
    await writeFollowUp(action, draftChoice(action, action.actor.system.now, chosen, options));
  },
);
