import { t } from "../../platform/language.ts";
import type { Handlers } from "../buttons.ts";
import { openConfirmation } from "../dialogs/form-window.ts";
import type { Button } from "../widgets.ts";
import type { ScreenSheet } from "./actor-sheet.ts";
import { openSheet } from "./open.ts";

export function itemButtons({ id, name }: { id: string; name: string }): Button[] {
  return [{ action: "deleteItem", value: id, label: t("Sheet.delete", { name }), icon: "fa-trash", look: "icon" }];
}

export const ITEM_ACTIONS: Handlers<ScreenSheet> = {
  openItem: ({ actor }, { value }) => openSheet(actor.items.get(value ?? "")),
  async createItem({ actor }, { value }) {
    const type = (["gear", "expertise", "equipment"] as const).find((each) => each === value) ?? "trait";
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + 1000;
    const [item] = await actor.createEmbeddedDocuments("Item", [{ type, name: t(`Sheet.newItem.${type}`), sort }]);
    return openSheet(item);
  },
  deleteItem({ actor }, { value }) {
    const item = actor.items.get(value ?? "");
    if (!item) return;
    const title = t("Sheet.delete", { name: item.name });
    return openConfirmation(`delete-${item.uuid}`, title, t("Sheet.deleteWarning"), t("Common.delete"), () =>
      item.delete(),
    );
  },
};
