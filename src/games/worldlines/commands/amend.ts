import * as v from "valibot";
import { requireCorrections } from "../../../core/commands/support/permissions.ts";
import { LIMITS } from "../../../rules/input.ts";
import { deferredOption, parseOptions, textOption, type Typed } from "../../../rules/options.ts";
import { draftBonusAmend } from "../../../rules/worldlines/follow-ups.ts";
import { ownedCheck } from "./support/checks.ts";
import { writeCheckChange } from "./support/damage.ts";

const OPTIONS = v.object({
  /** Two names for one number: `modifier` lets a macro amend a roll in either game. */
  bonus: deferredOption<Typed>(),
  modifier: deferredOption<Typed>(),
  text: textOption("reason", LIMITS.name),
});

/** The `amend` command, for a check: it adds a forgotten bonus, and keeps the dice. */
export async function amendCheck(id: string, given: unknown): Promise<void> {
  const result = ownedCheck(id);
  requireCorrections();
  const { bonus, modifier, text } = parseOptions(OPTIONS, given);
  await writeCheckChange(result, draftBonusAmend(result, bonus ?? modifier, text));
}
