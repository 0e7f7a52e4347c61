import { command } from "../../../core/commands/support/command.ts";
import { changeUnrecorded, type WantedChanges } from "../../../core/commands/support/item-changes.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { t } from "../../../core/platform/language.ts";
import { oneOf } from "../../../rules/input.ts";
import { TRAITS, type Trait } from "../../../rules/worldlines/kinds.ts";
import { findWorldliner, type WorldlinerActor } from "../data/actors.ts";

/** What gives Traits these dice. */
export function dieChanges(dice: readonly (readonly [Trait, number])[]): WantedChanges {
  return {
    fields: dice.map(([trait, die]) => ({
      path: `system.traits.${trait}`,
      to: die,
      label: `WorldTrait.${trait}`,
      shown: t("Check.die", { die }),
    })),
  };
}

export function swapChanges({ system: { traits } }: WorldlinerActor, first: unknown, second: unknown): WantedChanges {
  const [a, b] = [oneOf(first, "trait", TRAITS), oneOf(second, "trait", TRAITS)];
  return dieChanges([
    [a, traits[b]],
    [b, traits[a]],
  ]);
}

/** Swaps two Traits' dice, which keeps one of each. */
export const swapDice = command(async (wanted: ActorLike, first: Trait, second: Trait): Promise<void> => {
  const actor = owned(findWorldliner(wanted));
  await changeUnrecorded(actor, swapChanges(actor, first, second));
});
