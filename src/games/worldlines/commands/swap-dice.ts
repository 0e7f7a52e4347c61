import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { oneOf } from "../../../rules/input.ts";
import { TRAITS, type Trait } from "../../../rules/worldlines/kinds.ts";
import { findWorldliner } from "../data/actors.ts";

/** Swaps two Traits' dice, which keeps one of each. */
export const swapDice = command(async (wanted: ActorLike, first: Trait, second: Trait): Promise<void> => {
  const actor = owned(findWorldliner(wanted));
  const [a, b] = [oneOf(first, "trait", TRAITS), oneOf(second, "trait", TRAITS)];
  const { traits } = actor.system;
  await actor.update({ system: { traits: { [a]: traits[b], [b]: traits[a] } } });
});
