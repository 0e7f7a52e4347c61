import { buttonActions } from "../buttons.ts";
import { watchUntilClosed } from "../refresh.ts";
import { listenToSheet, saveField, saveTyping, showUnsaved } from "./editing.ts";
import { PROSE_ACTIONS } from "./prose.ts";
import type { SheetDocument } from "./unsaved.ts";

type Sheet = typeof foundry.applications.api.DocumentSheetV2<SheetDocument>;

/** Makes an actor's or an item's sheet save one field at a time, and redraw when any ledger changes. */
export function EditingMixin<Base>(base: Base): Base {
  // Foundry's types cannot follow a class through a second mixin, so it keeps the type of its base.
  return class EditingSheet extends (base as Sheet) {
    static override DEFAULT_OPTIONS = {
      classes: ["fail-forward", "ff-window"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: buttonActions(PROSE_ACTIONS),
    };

    refresh(): void {
      void this.render();
    }

    /** An item's level or wear is replayed on its actor, so its sheet watches the ledgers too. */
    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      watchUntilClosed(this);
      listenToSheet(() => this.document, this.element);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      showUnsaved(this.document, this.element);
    }

    protected override async _preClose(options: object): Promise<void> {
      saveTyping(this.document, this.element);
      await super._preClose(options);
    }

    protected override _onChangeForm(
      config: foundry.applications.api.ApplicationV2.FormConfiguration,
      event: Event,
    ): void {
      if (!saveField(this.document, event)) super._onChangeForm(config, event);
    }

    /** A whole-form submit may save only the portrait, which Foundry's picker sets that way. */
    protected override _processFormData(
      event: SubmitEvent | null,
      form: HTMLFormElement,
      data: foundry.applications.ux.FormDataExtended,
    ): { img?: unknown } {
      const submitted = super._processFormData(event, form, data);
      return "img" in submitted ? { img: submitted.img } : {};
    }
  } as Base;
}
