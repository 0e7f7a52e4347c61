import { openSheet } from "../../../../core/applications/sheets/open.ts";
import { editSheet } from "../../../../core/commands/edit-sheet.ts";
import { nextSort } from "../../../../core/data/items.ts";
import { line, signed, t } from "../../../../core/platform/language.ts";
import { compact, type Button, type Handlers } from "../../../../core/views/widgets.ts";
import { ATTACK_COST } from "../../../../rules/worldlines/energy.ts";
import { damageOf, isWeapon, RELOAD_COST, USUAL_DAMAGE } from "../../../../rules/worldlines/weapons.ts";
import { reload } from "../../commands/reload.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { openAttack, startAttack } from "../attacks.ts";
import { startHealing } from "../dialogs/sheet-forms.ts";

// The sheet's rows for weapons and healing items.

export interface LoadoutRow {
  id: string;
  name: string;
  img?: string | null;
  detail: string;
  buttons: Button[];
}

export function loadoutRows(actor: WorldlinerActor): LoadoutRow[] {
  return actor.system.now.equipment
    .filter((item) => item.quantity && (isWeapon(item) || item.heals))
    .map((item) => {
      const { id, name, bonus, quantity, shots, heals } = item;
      const armed = isWeapon(item);
      const button = (action: string, label: string, more?: Partial<Button>): Button => ({
        action,
        value: id,
        label,
        name: line(label, name),
        ...more,
      });
      const attack = t("Loadout.attack", { count: ATTACK_COST });
      return {
        id,
        name: quantity > 1 ? t("Loadout.several", { name, count: quantity }) : name,
        img: actor.items.get(id)?.img,
        detail: line(
          armed && bonus && signed(bonus),
          armed && t("Loadout.damage", { count: damageOf(item) }),
          shots && t("Loadout.shots", shots),
          heals && t("Loadout.heals", { count: heals }),
        ),
        buttons: compact(
          shots && button("reload", t("Loadout.reload", { count: RELOAD_COST }), { barred: shots.value === shots.max }),
          armed && button("attack", attack, shots?.value === 0 ? { barred: true } : { look: "primary" }),
          heals && button("use", t("Loadout.use")),
        ),
      };
    });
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
