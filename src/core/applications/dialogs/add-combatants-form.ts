import { addToFight } from "../../commands/add-to-fight.ts";
import { isInCombat } from "../../data/combats.ts";
import type { AnyActor, AnyCombat } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import { actorTypeOf, currentGame } from "../../registry.ts";
import { openForm } from "./form-window.ts";
import { chosenFresh, freshFields } from "./fresh-start.ts";
import type { Values } from "./values.ts";

export function openAddCombatants(combat: AnyCombat): Promise<void> {
  const isOpponent = (actor: AnyActor): boolean => !!actorTypeOf(actor)?.isOpponent;
  const outside = (): Actor.Implementation[] =>
    game.actors.filter((actor) => actor.type in currentGame().actors && !isInCombat(combat, actor));
  const ticked = (values: Values): AnyActor[] => outside().filter(({ uuid }) => values.ticked(uuid));
  return openForm({
    id: `add-combatants-${combat.id}`,
    title: t("Tracker.add"),
    values: Object.fromEntries(outside().map((actor) => [actor.uuid, !isOpponent(actor) && actor.hasPlayerOwner])),
    partial: "ff-add-combatants",
    view: (values) => ({
      characters: outside().filter((actor) => !isOpponent(actor)),
      foes: outside().filter(isOpponent),
      rows: freshFields(ticked(values)),
    }),
    submit: (values) => addToFight(ticked(values), combat, { fresh: chosenFresh(ticked(values), values) }),
  });
}
