import { templatePath } from "../../platform/system.ts";
import { gameOfItem, itemTypeOf } from "../../registry.ts";
import { compact } from "../../views/widgets.ts";
import { BaseItemSheet } from "../bases.ts";
import { buttonActions, tryOrNotify } from "../buttons.ts";
import { loadPartials } from "../partials.ts";
import { EditingMixin } from "./editing-mixin.ts";
import { fieldsContext } from "./editing.ts";
import { EFFECT_ACTIONS, effectRows } from "./effect-rows.ts";
import { proseOf } from "./prose.ts";
import { saveValue } from "./saving.ts";

/**
 * The sheet of every item. Each type brings the template of its own fields. It is not called ItemSheet, because hooks
 * are named after classes, and modules that listen for `renderItemSheet` expect Foundry's old sheet.
 */
export class FailForwardItemSheet extends EditingMixin(BaseItemSheet) {
  static override DEFAULT_OPTIONS = {
    position: { width: 460, height: 600 },
    actions: buttonActions<FailForwardItemSheet>(EFFECT_ACTIONS),
  };

  static override PARTS = { item: { template: templatePath("core/sheets/item") } };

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

  protected override async _processSubmitData(_event: Event, _form: HTMLFormElement, data: object): Promise<void> {
    if ("img" in data && data.img !== this.item.img)
      await tryOrNotify(() => saveValue(this.item, { path: "img", to: data.img }));
  }
}
