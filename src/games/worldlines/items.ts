import type { ItemType } from "../../core/game.ts";
import { signed, t } from "../../core/platform/language.ts";
import { compact, type Chip } from "../../core/views/widgets.ts";

export const equipment: ItemType<Item.OfType<"equipment">> = {
  template: "games/worldlines/sheets/equipment-fields",
  replayed: [{ path: "system.quantity", value: "quantities" }],
  counted: {
    chips: ({ system: { bonus, shots, fired } }) =>
      compact<Chip>(
        bonus && { label: signed(bonus), tone: bonus > 0 ? "good" : "harm" },
        shots && { label: t("Loadout.shots", { value: Math.max(0, shots - fired), max: shots }) },
      ),
    madeBy: ({ system }) => system.madeBy,
  },
};
