import * as v from "valibot";
import { requireCorrections } from "../../../core/commands/support/permissions.ts";
import { isOn } from "../../../core/platform/settings.ts";
import { LIMITS } from "../../../rules/input.ts";
import { changeOption, deferredOption, parseOptions, textOption } from "../../../rules/options.ts";
import { draftAmend } from "../../../rules/range/corrections.ts";
import { refuse } from "../../../rules/refusal.ts";
import { ownedRoll, writeFollowUp } from "./support/follow-ups.ts";

const OPTIONS = v.object({
  modifier: changeOption("modifier"),
  text: textOption("reason", LIMITS.name),
  experience: deferredOption<boolean | string>(),
});

/** The `amend` command, for a roll: it adds a forgotten modifier, or spends an experience, and keeps the dice. */
export async function amendRoll(id: string, given: unknown): Promise<void> {
  const action = ownedRoll(id);
  const options = parseOptions(OPTIONS, given);
  if (!options.experience) requireCorrections();
  else if (!isOn("lateExperience") && !game.user.isGM) refuse("lateExperience");
  await writeFollowUp(action, draftAmend(action, action.actor.system.now, options), { unseal: true });
}
