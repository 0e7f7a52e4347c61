import { addToFight, OUR_COMBATANTS } from "../../commands/add-to-fight.ts";
import { startFresh } from "../../commands/start-fresh.ts";
import { actorAt } from "../../data/actors.ts";
import { isInCombat } from "../../data/combats.ts";
import type { AnyActor, AnyCombat } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import { actorTypeOf } from "../../registry.ts";
import { select, type Field } from "./fields.ts";
import { openForm } from "./form-window.ts";
import type { Values } from "./values.ts";

// Whoever fell or fled in an earlier fight joins the next one fresh, or as it was.

/** The question, for each of these actors that it applies to. */
export function freshFields(actors: readonly AnyActor[]): Field[] {
  return actors.flatMap((actor) => {
    const state = actorTypeOf(actor)?.freshStart?.(actor)?.state;
    if (!state) return [];
    return select(
      `fresh ${actor.uuid}`,
      t("Fresh.question", { name: actor.name }),
      [
        { value: "yes", label: t("Fresh.yes") },
        { value: "no", label: t("Fresh.no") },
      ],
      { hint: t("Fresh.hint", { state }) },
    );
  });
}

export function chosenFresh(actors: readonly AnyActor[], values: Values): AnyActor[] {
  return actors.filter(({ uuid }) => values.get(`fresh ${uuid}`) === "yes");
}

function ask(actor: AnyActor, submit: string, then: (fresh: boolean) => Promise<unknown>): Promise<void> {
  return openForm({
    id: `fresh-${actor.uuid}`,
    title: t("Tracker.addOne"),
    view: () => ({ rows: freshFields([actor]), submit }),
    submit: (values) => then(chosenFresh([actor], values).length > 0),
  });
}

/** Adds an actor that was dropped on the tracker or picked from a menu, after the question if it applies. */
export function addAfterAsking(uuid: string, combat?: AnyCombat): Promise<unknown> {
  const add = (fresh: boolean): Promise<unknown> => addToFight([uuid], combat, { fresh });
  const [actor, where] = [actorAt(uuid), combat ?? game.combat];
  // An addition that will be refused needs no question.
  const asks = actor && game.user.isGM && freshFields([actor]).length && !(where && isInCombat(where, actor));
  return asks ? ask(actor, t("Tracker.addSubmit"), add) : add(false);
}

/** Asks too when Foundry or a module adds a combatant, as a token's HUD does. It has joined by then. */
export function askAboutAddedTokens(): void {
  Hooks.on("preCreateCombatant", ({ actor }, _data, options) => {
    if (actor && game.user.isGM && !(OUR_COMBATANTS in options) && freshFields([actor]).length)
      void ask(actor, t("Common.save"), async (fresh) => fresh && startFresh(actor));
  });
}
