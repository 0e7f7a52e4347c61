import { isBlank } from "../../data/characters.ts";
import { nextSort } from "../../data/items.ts";
import type { AnyActor } from "../../data/types.ts";
import { t } from "../../platform/language.ts";
import type { Button } from "../../views/widgets.ts";
import { buttonActions } from "../buttons.ts";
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
      openItem: ({ actor }, { value = "" }) => openSheet(actor.items.get(value)),
      createItem: ({ actor }, { value = "" }) => createItem(actor, value as Item.SubType),
      deleteItem: ({ actor }, { value = "" }) => deleteItem(actor.items.get(value)),
    }),
  };

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    return Object.assign(await super._prepareContext(options), { prose: await proseOf(this.actor, "system.story") });
  }
}

async function createItem(actor: AnyActor, type: Item.SubType): Promise<unknown> {
  const data = { type, name: t(`Sheet.newItem.${type}`), sort: nextSort(actor) };
  const [item] = await actor.createEmbeddedDocuments("Item", [data]);
  return openSheet(item);
}

async function deleteItem(item: Item.Implementation | undefined): Promise<void> {
  if (!item) return;
  const title = t("Sheet.delete", { name: item.name });
  await openConfirmation(`delete-${item.uuid}`, title, t("Sheet.deleteWarning"), t("Common.delete"), () =>
    item.delete(),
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
