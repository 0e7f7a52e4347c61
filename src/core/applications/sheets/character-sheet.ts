import { addContact } from "../../commands/add-contact.ts";
import { editSheet } from "../../commands/edit-sheet.ts";
import type { WantedChanges } from "../../commands/support/item-changes.ts";
import { isBlank } from "../../data/characters.ts";
import { personOf } from "../../data/contacts.ts";
import { itemsNamed, nextSort } from "../../data/items.ts";
import type { AnyActor } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import type { Button } from "../../views/widgets.ts";
import { buttonActions, tryOrNotify } from "../buttons.ts";
import { openCopy } from "../dialogs/copy-form.ts";
import { openConfirmation } from "../dialogs/form-window.ts";
import { openReadyMade } from "../dialogs/new-character.ts";
import { LedgerSheet, type SheetContext, type SheetOptions } from "./ledger-sheet.ts";
import { openSheet } from "./open.ts";
import { proseOf } from "./prose.ts";

/** What the sheet of any game's character shares: its items, its story, and filling in a blank one. */
export abstract class CharacterSheet extends LedgerSheet {
  static override DEFAULT_OPTIONS: typeof LedgerSheet.DEFAULT_OPTIONS = {
    actions: buttonActions<CharacterSheet>({
      copy: ({ actor }) => openCopy(actor),
      readyMade: ({ actor }) => openReadyMade(actor),
      openItem: ({ actor }, { value = "" }) => openItem(actor.items.get(value)),
      createItem: ({ actor }, { value = "" }) => createItem(actor, value as Item.SubType),
      deleteItem: ({ actor }, { value = "" }) => deleteItem(actor, value),
    }),
  };

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    return Object.assign(await super._prepareContext(options), { prose: await proseOf(this.actor, "system.story") });
  }

  protected override async _onDropActor(_event: DragEvent, dropped: AnyActor): Promise<AnyActor | null> {
    return (await tryOrNotify(() => addContact(this.actor, dropped))) ? dropped : null;
  }
}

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

export function itemButtons({ id, name }: { id: string; name: string }): Button[] {
  return [{ action: "deleteItem", value: id, label: t("Sheet.delete", { name }), icon: "fa-trash", look: "icon" }];
}

/** The ways to fill in a blank character, the game's own first. They work for a player who may not create an actor. */
export function blankButtons(actor: AnyActor, ...own: Button[]): Button[] {
  if (!actor.isOwner || !isBlank(actor)) return [];
  return [...own, { action: "readyMade", label: t("Welcome.readyMade"), icon: "fa-user-check" }];
}
