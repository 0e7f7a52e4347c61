import * as v from "valibot";
import { command } from "../../../../core/commands/support/command.ts";
import { owned } from "../../../../core/commands/support/permissions.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import type { ActorLike } from "../../../../core/data/types.ts";
import { choiceOption, flagOption, parseOptions, type Given } from "../../../../rules/options.ts";
import { draftFoeEdit } from "../../../../rules/range/combat/foe.ts";
import { STATUSES } from "../../../../rules/range/effects.ts";
import { findFoe } from "../../data/actors.ts";

const OPTIONS = v.object({ status: choiceOption("status", STATUSES), fleeing: flagOption("attitude") });

/** Sets a foe's status or attitude by hand. */
export const setFoe = command(async (wanted: ActorLike, given?: Given<typeof OPTIONS>): Promise<void> => {
  const actor = owned(findFoe(wanted));
  const draft = draftFoeEdit(actor.system.now, parseOptions(OPTIONS, given));
  if (draft) await write(actor, draft, { chat: false });
});
