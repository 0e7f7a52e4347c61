import { editSheet } from "../../commands/edit-sheet.ts";
import type { WantedChanges } from "../../commands/support/item-changes.ts";
import { personOf } from "../../data/contacts.ts";
import { itemsNamed, nextSort } from "../../data/items.ts";
import type { AnyActor } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import type { Handlers } from "../../views/widgets.ts";
import { openConfirmation } from "../dialogs/form-window.ts";
import { openSheet } from "./open.ts";

/** A contact opens its person, for a user who may see them. */
function openItem(item: Item.Implementation | undefined): Promise<void> {
  const person = personOf(item);
  return openSheet(person?.visible ? person : item);
}

async function createItem(actor: AnyActor, type: Item.SubType): Promise<unknown> {
  const stem = t(`Sheet.newItem.${type}`);
  const plan = (): WantedChanges => {
    let name = stem;
    for (let number = 2; itemsNamed(actor, type, name).length; number++) name = `${stem} ${number}`;
    return { add: [{ type, name, sort: nextSort(actor) }] };
  };
  return openSheet(await editSheet(actor, plan));
}

async function deleteItem(actor: AnyActor, id: string): Promise<void> {
  const item = actor.items.get(id);
  if (!item) return;
  const title = t("Sheet.delete", { name: item.name });
  await openConfirmation(`delete-${item.uuid}`, title, t("Sheet.deleteWarning"), t("Common.delete"), () =>
    editSheet(actor, () => ({ remove: [id] })),
  );
}

/** The buttons of any sheet that lists items. */
export const ITEM_ACTIONS: Handlers<{ actor: AnyActor }> = {
  openItem: ({ actor }, { value = "" }) => openItem(actor.items.get(value)),
  createItem: ({ actor }, { value = "" }) => createItem(actor, value as Item.SubType),
  deleteItem: ({ actor }, { value = "" }) => deleteItem(actor, value),
};
