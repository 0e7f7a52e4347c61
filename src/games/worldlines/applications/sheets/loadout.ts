import { openSheet } from "../../../../core/applications/sheets/open.ts";
import { editSheet } from "../../../../core/commands/edit-sheet.ts";
import { nextSort } from "../../../../core/data/items.ts";
import { signed, t } from "../../../../core/platform/language.ts";
import type { Handlers, Optional } from "../../../../core/views/widgets.ts";
import { damageOf, isWeapon, USUAL_DAMAGE } from "../../../../rules/worldlines/weapons.ts";
import type { Equipment } from "../../../../rules/worldlines/worldliner.ts";
import { reload } from "../../commands/reload.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { openAttack, startAttack } from "../attacks.ts";
import { startHealing } from "../dialogs/sheet-forms.ts";

// The sheet's rows for weapons and healing items.

export interface LoadoutRow extends Equipment {
  img?: string | null;
  /** A weapon's bonus and damage. */
  weapon: Optional<{ bonus: Optional<string>; damage: number }>;
}

export function loadoutRows(actor: WorldlinerActor): LoadoutRow[] {
  return actor.system.now.equipment
    .filter((item) => item.quantity && (isWeapon(item) || item.heals))
    .map((item) => ({
      ...item,
      img: actor.items.get(item.id)?.img,
      weapon: isWeapon(item) && { bonus: item.bonus && signed(item.bonus), damage: damageOf(item) },
    }));
}

export const LOADOUT_ACTIONS: Handlers<{ worldliner: WorldlinerActor }> = {
  attack: ({ worldliner }, { value }, event) =>
    (event.shiftKey ? startAttack : openAttack)(worldliner, undefined, value),
  reload: ({ worldliner }, { value = "" }) => reload(worldliner, value),
  use: ({ worldliner }, { value = "" }) => startHealing(worldliner, value),
  async addWeapon({ worldliner }) {
    const weapon = {
      type: "equipment",
      name: t("Damage.weapon"),
      system: { bonus: 0, damage: USUAL_DAMAGE.weapon },
    } as const;
    return openSheet(await editSheet(worldliner, () => ({ add: [{ ...weapon, sort: nextSort(worldliner) }] })));
  },
};
