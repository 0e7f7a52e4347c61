import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { ledgerOf } from "../../../core/data/actors.ts";
import { usuallyHidden } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { draftReload } from "../../../rules/worldlines/weapons.ts";
import { findWorldliner } from "../data/actors.ts";
import { refreshed, writeAfterRefresh } from "./support/refresh.ts";

/** Refills a weapon's ammunition, for 1 Energy. A full weapon costs nothing. */
export const reload = command(async (wanted: ActorLike, weapon: string): Promise<void> => {
  const actor = owned(findWorldliner(wanted));
  const draft = draftReload(refreshed(actor), ledgerOf(actor), weapon);
  if (draft) await writeAfterRefresh(actor, { ...draft, ...usuallyHidden(actor) });
});
