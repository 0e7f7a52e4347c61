import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { ledgerOf } from "../../../core/data/actors.ts";
import { usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { draftHealing } from "../../../rules/worldlines/weapons.ts";
import { findWorldliner } from "../data/actors.ts";

/** Uses up one healing item on the character who carries it. */
export const useItem = command(async (wanted: ActorLike, item: string): Promise<void> => {
  const actor = owned(findWorldliner(wanted));
  await write(actor, { ...draftHealing(actor.system.now, ledgerOf(actor), item), ...usuallyHidden(actor) });
});
