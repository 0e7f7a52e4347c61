import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { draftStatus } from "../../../rules/worldlines/edits.ts";
import { findWorldliner } from "../data/actors.ts";

/** Adds a status, unless the character has it. */
export const addStatus = command(async (wanted: ActorLike, text: string): Promise<void> => {
  const actor = owned(findWorldliner(wanted));
  const draft = draftStatus(actor.system.now, text);
  if (draft) await write(actor, draft, { chat: false });
});
