import { command } from "../../../../core/commands/support/command.ts";
import { owned } from "../../../../core/commands/support/permissions.ts";
import { transact } from "../../../../core/commands/support/transaction.ts";
import { findCombat } from "../../../../core/data/combats.ts";
import type { ActorLike, CombatLike } from "../../../../core/data/types.ts";
import { findWorldliner } from "../../data/actors.ts";
import { addRefresh } from "../support/refresh.ts";

/** Takes the refresh that a character missed in a fight, or with `null` in any. */
export const refreshEnergy = command(async (where: CombatLike | null, wanted: ActorLike): Promise<void> => {
  await transact((transaction) =>
    addRefresh(transaction, owned(findWorldliner(wanted)), where === null ? undefined : findCombat(where)),
  );
});
