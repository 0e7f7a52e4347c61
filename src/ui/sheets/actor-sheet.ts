import { BaseActorSheet } from "../apps/bases.ts";
import { loadPartials } from "../apps/partials.ts";
import { press } from "../apps/press.ts";
import { unwatch, watch } from "../apps/refresh.ts";
import { portraitOnly, saveField, type Screen } from "./screen.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = { isFirstRender: boolean };

/** What every actor's sheet shares. A subclass names its templates and its screen. */
export abstract class ScreenSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["fail-forward", "ff-window"],
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  /** Which page of History is showing; 0 is the newest. */
  historyPage = 0;

  protected abstract screen(): Promise<Screen<ScreenSheet>>;

  refresh(): void {
    if (this.rendered) void this.render();
  }

  protected override async _prepareContext(options: Options): Promise<Context> {
    const [context, screen] = await Promise.all([super._prepareContext(options), this.screen(), loadPartials()]);
    return Object.assign(context, await screen.context(this));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watch(this);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    unwatch(this);
  }

  override changeTab(...args: Parameters<BaseActorSheet["changeTab"]>): void {
    super.changeTab(...args);
    this.refresh();
  }

  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-always]")) button.disabled = false;
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const { dataset } = target;
    void press(target, event, async () => (await this.screen()).actions[dataset.action ?? ""]?.(this, dataset, event));
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (!saveField(this.actor, event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: foundry.applications.ux.FormDataExtended,
  ): object {
    return portraitOnly(super._processFormData(event, form, data));
  }

  /** An item from another character arrives as it is now, not as it started. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (!item.actor || item.actor === this.actor || !this.actor.isOwner) return super._onDropItem(event, item);
    const data = foundry.utils.mergeObject(item.toObject(), { system: item.system.toObject?.(false) });
    const [created] = await this.actor.createEmbeddedDocuments("Item", [data]);
    return created ?? null;
  }
}
