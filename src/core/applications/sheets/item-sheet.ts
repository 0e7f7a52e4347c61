import { templatePath } from "../../platform/system.ts";
import { gameOfItem, itemTypeOf } from "../../registry.ts";
import { compact } from "../../views/widgets.ts";
import { BaseItemSheet } from "../bases.ts";
import { buttonActions, tryOrNotify } from "../buttons.ts";
import { loadPartials } from "../partials.ts";
import { watchUntilClosed } from "../refresh.ts";
import { fieldsContext, listenToSheet, portraitOnly, saveField, saveTyping, showUnsaved } from "./editing.ts";
import { EFFECT_ACTIONS, effectRows } from "./effect-rows.ts";
import { PROSE_ACTIONS, proseOf } from "./prose.ts";
import { saveValue } from "./saving.ts";

/**
 * The sheet of every item. Each type brings the template of its own fields. It is not called ItemSheet, because hooks
 * are named after classes, and modules that listen for `renderItemSheet` expect Foundry's old sheet.
 */
export class FailForwardItemSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["fail-forward", "ff-window"],
    position: { width: 460, height: 600 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: buttonActions<FailForwardItemSheet>({ ...PROSE_ACTIONS, ...EFFECT_ACTIONS }),
  };

  static override PARTS = { item: { template: templatePath("core/sheets/item") } };

  refresh(): void {
    void this.render();
  }

  protected override async _prepareContext(options: {
    isFirstRender: boolean;
  }): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const { item } = this;
    const type = itemTypeOf(item);
    const fieldsTemplate = type && templatePath(type.template);
    const [context] = await Promise.all([
      super._prepareContext(options),
      loadPartials(),
      foundry.applications.handlebars.loadTemplates(compact(fieldsTemplate)),
    ]);
    return Object.assign(context, fieldsContext(item), type?.context?.(item), {
      item,
      fieldsTemplate,
      activeEffects: effectRows(item),
      isCarried:
        !type?.give && Object.values(gameOfItem(item)?.actors ?? {}).some(({ items }) => items?.includes(item.type)),
      typeName: game.i18n.localize(`TYPES.Item.${item.type}`),
      prose: await proseOf(item, "system.description"),
    });
  }

  /** Starts watching the ledgers: a level or wear is replayed on the actor, so it changes without an item update. */
  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchUntilClosed(this);
    listenToSheet(() => this.item, this.element);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    showUnsaved(this.item, this.element);
  }

  protected override async _preClose(options: object): Promise<void> {
    saveTyping(this.item, this.element);
    await super._preClose(options);
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!saveField(this.item, event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): { img?: unknown } {
    return portraitOnly(super._processFormData(event, form, data));
  }

  protected override async _processSubmitData(_event: Event, _form: HTMLFormElement, data: object): Promise<void> {
    if ("img" in data && data.img !== this.item.img)
      await tryOrNotify(() => saveValue(this.item, { path: "img", to: data.img }));
  }
}
