import { giftChanges, giveItem } from "../../commands/give-item.ts";
import { findStack, give } from "../../commands/give.ts";
import { owned } from "../../commands/support/permissions.ts";
import { uuidsIn } from "../../data/folders.ts";
import type { AnyActor } from "../../data/types.ts";
import { afterDice, diceAreRolling } from "../../platform/dice-animation.ts";
import { listed, t } from "../../platform/language.ts";
import { itemTypeOf } from "../../registry.ts";
import { BaseActorSheet } from "../bases.ts";
import { buttonActions, tryOrNotify } from "../buttons.ts";
import { openCard } from "../chat/card-window.ts";
import { openArchive } from "../dialogs/archive-form.ts";
import { openConfirmation } from "../dialogs/form-window.ts";
import { openGive } from "../dialogs/give-form.ts";
import { loadPartials } from "../partials.ts";
import { undoAction } from "../undo-action.ts";
import { EditingMixin } from "./editing-mixin.ts";
import { historyContext } from "./history.ts";
import { ITEM_ACTIONS } from "./item-actions.ts";
import { STACK_ACTIONS } from "./stack-rows.ts";

export type SheetContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
export type SheetOptions = { isFirstRender: boolean };

/** In pixels, with its margins. */
const HOTBAR_HEIGHT = 70;

/** What every actor's sheet shares: its items and History. */
export abstract class LedgerSheet extends EditingMixin(BaseActorSheet) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: buttonActions<LedgerSheet>({
      ...ITEM_ACTIONS,
      ...STACK_ACTIONS,
      undo: undoAction,
      openCard: (_sheet, { value = "" }) => openCard(value),
      openArchive: ({ actor }) => openArchive(actor),
      turnPage(sheet, { value }) {
        sheet.historyPage = Math.max(0, sheet.historyPage + Number(value));
        return sheet.render();
      },
    }),
  };

  /** Which page of History is showing; 0 is the newest. */
  historyPage = 0;

  /** The user sees only its name, portrait and story. */
  protected get isLimited(): boolean {
    return this.actor.limited;
  }

  /** On a low screen a sheet opens shorter and higher, to leave the hotbar free. */
  protected override _initializeApplicationOptions(
    ...args: Parameters<BaseActorSheet["_initializeApplicationOptions"]>
  ): ReturnType<BaseActorSheet["_initializeApplicationOptions"]> {
    const options = super._initializeApplicationOptions(...args);
    const room = innerHeight - HOTBAR_HEIGHT;
    const height = Math.min(Number(options.position.height), room - 16);
    options.position = { top: (room - height) / 2, ...options.position, height };
    return options;
  }

  protected override _canRender(options: object): false | undefined {
    return (this.rendered && diceAreRolling()) || super._canRender(options) === false ? false : undefined;
  }

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    const [context] = await Promise.all([super._prepareContext(options), loadPartials(), afterDice()]);
    const { actor, isLimited: limited } = this;
    const page = this.tabGroups.primary === "history" ? this.historyPage : undefined;
    return Object.assign(context, { actor, limited }, limited ? {} : historyContext(actor, page));
  }

  override changeTab(...args: Parameters<BaseActorSheet["changeTab"]>): void {
    super.changeTab(...args);
    void this.render();
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-always]")) button.disabled = false;
  }

  /** Dropping on someone else's sheet makes an offer. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropFolder(
    event: DragEvent,
    folder: Folder.Implementation,
  ): Promise<Folder.Implementation> {
    for (const uuid of uuidsIn(folder)) await this._onDropDocument(event, Object(await fromUuid(uuid)));
    return folder;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    // Foundry sorts an item that is dragged within its own sheet.
    if (item.actor === this.actor) return super._onDropItem(event, item);
    let given: Item.Implementation | undefined;
    await tryOrNotify(async () => (given = await dropItem(this.actor, item)));
    return given ?? null;
  }
}

/** Moves what is counted from another actor, and copies anything else, after a question if it replaces other items. */
async function dropItem(actor: AnyActor, item: Item.Implementation): Promise<Item.Implementation | undefined> {
  const { actor: from, id } = item;
  if (from && id && !from.pack && !actor.pack && itemTypeOf(item)?.counted) {
    await (findStack(from, id).free > 1 ? openGive(from, id, actor) : give(from, actor, id));
    return undefined;
  }
  const { remove = [] } = await giftChanges(owned(actor), item);
  if (!remove.length) return giveItem(actor, item);
  const names = listed(remove.flatMap((id) => actor.items.get(id)?.name ?? []));
  const warning = t("Sheet.replaceWarning", { item: item.name, name: actor.name, names });
  const replace = (): Promise<unknown> => giveItem(actor, item);
  await openConfirmation(`give-${actor.uuid}-${item.id}`, item.name, warning, t("Sheet.replace"), replace);
  return undefined;
}

/** A sheet's `TABS`. The first is open at the start. */
export function sheetTabs(...ids: string[]): Record<string, foundry.applications.api.ApplicationV2.TabsConfiguration> {
  return { primary: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "FF.Tab" } };
}
