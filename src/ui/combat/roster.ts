import { actorAt } from "../../data/actors.ts";
import { t } from "../../platform/language.ts";
import type { Handlers } from "../apps/press.ts";
import type { Button } from "../apps/widgets.ts";
import { tool } from "../cards/tools.ts";
import { openSheet } from "../sheets/open.ts";

// Who is in a fight: the part of the tracker that both games share.

export function removeButton(combatant: Combatant.Implementation | undefined): Button | undefined {
  return game.user.isGM && combatant
    ? tool("remove", t("Tracker.remove", { name: combatant.name ?? "" }), "fa-user-minus", combatant.id ?? "")
    : undefined;
}

export const ROSTER_ACTIONS: Handlers<Combat.Stored> = {
  openActor: (_combat, { value }) => openSheet(actorAt(value)),
  enlist: async (combat) => (await import("./fight-forms.ts")).openEnlist(combat),
  remove: (combat, { value = "" }) => combat.combatants.get(value)?.delete(),
};
