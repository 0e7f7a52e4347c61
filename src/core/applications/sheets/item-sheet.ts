import { templatePath } from "../../platform/system.ts";
import { BaseItemSheet } from "../bases.ts";
import { prepareToDraw } from "../parts.ts";
import { watchUntilClosed } from "../refresh.ts";
import { portraitOnly, pressPortrait, saveField } from "./editing.ts";

/** Hooks are named after classes, and modules that listen for `renderItemSheet` expect core's old sheet. */
export class FailForwardItemSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["fail-forward", "ff-window"],
    position: { width: 460, height: 480 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = { item: { template: templatePath("core/sheets/item") } };

  refresh(): void {
    void this.render();
  }

  protected override async _prepareContext(options: {
    isFirstRender: boolean;
  }): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const [context, { itemContext }] = await Promise.all([
      super._prepareContext(options),
      import("./item-screen.ts"),
      prepareToDraw(),
    ]);
    return Object.assign(context, await itemContext(this.item, this.id));
  }

  /** A level or wear is its actor's replay, so it changes without the item being updated. */
  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchUntilClosed(this);
    this.element.addEventListener("keydown", pressPortrait);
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
  ): object {
    return portraitOnly(super._processFormData(event, form, data));
  }
}
