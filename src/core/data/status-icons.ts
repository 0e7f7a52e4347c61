import type { StatusIcon } from "../game.ts";
import { effectTerms } from "../platform/generation.ts";
import { actorTypeOf, allGames } from "../registry.ts";
import type { AnyActiveEffect } from "./active-effects.ts";

/** The status icon that an effect is, if it only copies what its actor's ledger says. */
export function iconOf(effect: AnyActiveEffect): StatusIcon | undefined {
  const { parent, name, statuses } = effect;
  const status = allGames()
    .flatMap((game) => game.statuses ?? [])
    .find(({ id }) => statuses.has(id));
  const isCopy = parent instanceof Actor && actorTypeOf(parent)?.icons && !effectTerms(effect).changes.length;
  return isCopy ? status && { id: status.id, name } : undefined;
}

export function isIcon(wanted: StatusIcon, shown: StatusIcon | undefined): boolean {
  return wanted.id === shown?.id && (wanted.name ?? shown.name) === shown.name;
}
