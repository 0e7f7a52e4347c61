import { command } from "../../../../core/commands/support/command.ts";
import { owned } from "../../../../core/commands/support/permissions.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { ledgerOf } from "../../../../core/data/actors.ts";
import type { ActorLike } from "../../../../core/data/types.ts";
import { hasPassed } from "../../../../rules/range/combat/actions.ts";
import { Pass } from "../../../../rules/range/combat/kinds.ts";
import { findAdventurer } from "../../data/actors.ts";
import { actionPlace, runningFight } from "../support/fights.ts";

/** Gives up this round's action. */
export const pass = command(async (wanted: ActorLike): Promise<void> => {
  const actor = owned(findAdventurer(wanted));
  if (!hasPassed(ledgerOf(actor), runningFight(actor).round)) await write(actor, Pass.draft(actionPlace(actor)));
});
