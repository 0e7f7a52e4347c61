import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { owned, requireGM } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { deferredOption, flagOption, parseOptions, type Given } from "../../../rules/options.ts";
import { draftMarkEdit } from "../../../rules/range/edits.ts";
import { findAdventurer } from "../data/actors.ts";

const OPTIONS = v.object({
  name: deferredOption<string>(),
  group: deferredOption<string>(),
  reopen: flagOption("reopen"),
});

/** Renames a wound, a scar or an experience; moves a wound, or reopens one. */
export const editMark = command(async (wanted: ActorLike, id: string, given?: Given<typeof OPTIONS>): Promise<void> => {
  const actor = owned(findAdventurer(wanted));
  const edit = parseOptions(OPTIONS, given);
  if (edit.reopen) requireGM();
  const draft = draftMarkEdit(actor.system.now, id, edit);
  if (draft) await write(actor, { ...draft, ...(draft.gm && usuallyHidden(actor)) }, { chat: !!draft.gm });
});
