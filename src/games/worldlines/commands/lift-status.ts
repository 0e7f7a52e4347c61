import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { draftLift } from "../../../rules/worldlines/edits.ts";
import { findWorldliner } from "../data/actors.ts";

/** Ends a status, given by its id or its text. */
export const liftStatus = command(async (wanted: ActorLike, status: string): Promise<void> => {
  const actor = owned(findWorldliner(wanted));
  await write(actor, draftLift(actor.system.now, status), { chat: false });
});
