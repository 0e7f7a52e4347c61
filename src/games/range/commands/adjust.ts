import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { list } from "../../../rules/input.ts";
import { changeOption, deferredOption, parseOptions, textOption, type Given } from "../../../rules/options.ts";
import { MAX_MARKS } from "../../../rules/range/adventurer.ts";
import { draftAdjustment } from "../../../rules/range/edits.ts";
import { MAX_WEARINESS } from "../../../rules/range/odds.ts";
import { refuse } from "../../../rules/refusal.ts";
import { findAdventurer } from "../data/actors.ts";

const OPTIONS = v.object({
  fatigue: changeOption("fatigue", MAX_WEARINESS),
  corruption: changeOption("corruption", MAX_WEARINESS),
  experience: changeOption("experience", MAX_MARKS),
  wounds: changeOption("wounds", MAX_MARKS),
  group: deferredOption<string>(),
  reason: textOption("reason"),
});

/** The GM gives or takes from several characters. If it is refused for one, it changes none. */
export const adjust = command(async (wanted: readonly ActorLike[], given?: Given<typeof OPTIONS>): Promise<void> => {
  requireGM();
  const options = parseOptions(OPTIONS, given);
  const actors = new Set(list(wanted, "characters").map(findAdventurer));
  if (!actors.size) refuse("nobodyChosen");
  const transaction = new Transaction();
  const entries = [...actors].flatMap((actor) => {
    const draft = draftAdjustment(actor.system.now, options);
    return draft ? [transaction.add(actor, { ...draft, ...usuallyHidden(actor) })] : [];
  });
  if (!entries.length) refuse("noChange");
  await transaction.commit();
});
