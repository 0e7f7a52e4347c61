import { setGmless } from "../../commands/set-gmless.ts";
import { needsSharing } from "../../commands/support/sharing.ts";
import { actorAt } from "../../data/actors.ts";
import { actorsIn, isOver, mayRun } from "../../data/combats.ts";
import { isHiddenCombatant } from "../../data/secrets.ts";
import { isPlayerCharacter } from "../../data/sharing.ts";
import { listed, t } from "../../platform/language.ts";
import { isGmless } from "../../platform/settings.ts";
import type { TrackerRow } from "../../views/tracker.ts";
import { compact, type Button, type Chip, type Handlers } from "../../views/widgets.ts";
import { ADVENTURE_ACTIONS } from "../adventure.ts";
import { iconButton } from "../buttons.ts";
import { openAddCombatants } from "../dialogs/add-combatants-form.ts";
import { openSheet } from "../sheets/open.ts";
import { undoAction } from "../undo-action.ts";
import { showCombat } from "./shown-combat.ts";

// Who is in a fight: the part of the tracker that every game shares.

/** Whether this user's tracker lists a combatant. Foundry shows a hidden one to its owners, which at a GM-less table is everyone. */
export function isShown({ visible, actor }: Combatant.Implementation): boolean {
  return visible && (game.user.isGM || !actor || !isHiddenCombatant(actor));
}

export function removeButton(combatant: Combatant.Implementation | undefined): Button | undefined {
  return game.user.isGM && combatant
    ? iconButton("remove", t("Tracker.remove", { name: combatant.name ?? "" }), "fa-user-minus", combatant.id ?? "")
    : undefined;
}

export function hideButton(combatant: Combatant.Implementation | undefined): Button | undefined {
  if (!game.user.isGM || !combatant) return undefined;
  const { id, name, hidden } = combatant;
  return iconButton(
    hidden ? "unhide" : "hide",
    t(hidden ? "Tracker.show" : "Tracker.hide", { name: name ?? "" }),
    hidden ? "fa-eye" : "fa-eye-slash",
    id ?? "",
  );
}

export function hiddenChip(combatant: Combatant.Implementation | undefined): Chip | undefined {
  return combatant?.hidden ? { label: t("Tracker.hidden") } : undefined;
}

/** Rows for combatants with no actor, or an actor of another game. They can only be seen and removed. */
export function nameOnlyRows(combat: Combat.Implementation, played: readonly string[]): TrackerRow[] {
  return combat.combatants
    .filter((combatant) => isShown(combatant) && !played.includes(combatant.actor?.type ?? ""))
    .map((combatant) => ({
      id: combatant.id,
      name: combatant.name,
      img: combatant.img,
      chips: compact(hiddenChip(combatant)),
      menu: compact(removeButton(combatant)),
    }));
}

/** At a GM-less table: the GM shares an encounter, and players go between those that are prepared. */
export function tableButtons(combat: Combat.Stored): Button[] {
  if (game.user.isGM)
    return needsSharing(actorsIn(combat))
      ? [{ action: "share", label: t("Gmless.share"), icon: "fa-people-group" }]
      : [];
  const others = isGmless() ? game.combats.filter((other) => other !== combat && mayRun(other) && !isOver(other)) : [];
  return others.map((other) => {
    const foes = other.combatants.filter(({ actor, hidden }) => !hidden && !(actor && isPlayerCharacter(actor)));
    return {
      action: "show",
      value: other.id,
      label: t("Gmless.show", { names: listed(foes.map(({ name }) => name ?? "")) }),
      icon: "fa-shield-halved",
      look: "quiet",
    };
  });
}

export const COMBATANT_ACTIONS: Handlers<Combat.Stored> = {
  ...ADVENTURE_ACTIONS,
  openActor: (_combat, { value }) => openSheet(actorAt(value)),
  share: () => setGmless(true),
  show: (_combat, { value }) => showCombat(value),
  undo: undoAction,
  addCombatants: (combat) => openAddCombatants(combat),
  hide: (combat, { value = "" }) => combat.combatants.get(value)?.update({ hidden: true }),
  unhide: (combat, { value = "" }) => combat.combatants.get(value)?.update({ hidden: false }),
  remove: (combat, { value = "" }) => combat.combatants.get(value)?.delete(),
};
