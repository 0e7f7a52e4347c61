import { command } from "../../../../core/commands/support/command.ts";
import { owned } from "../../../../core/commands/support/permissions.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { isInCombat } from "../../../../core/data/combats.ts";
import type { ActorLike } from "../../../../core/data/types.ts";
import { draftReorder } from "../../../../rules/range/combat/actions.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { findAdventurer, namedLedger } from "../../data/actors.ts";
import { runningFight } from "../support/fights.ts";

/** Moves a character's action before another's. The order is only narrative. */
export const moveBefore = command(async (wanted: ActorLike, other: ActorLike): Promise<void> => {
  const actor = owned(findAdventurer(wanted));
  const before = findAdventurer(other);
  const { round, combat } = runningFight(actor);
  if (before === actor || !isInCombat(combat, before)) refuse("notInFight", { name: before.name });
  await write(actor, draftReorder(round, namedLedger(actor), namedLedger(before)), { chat: false });
});
