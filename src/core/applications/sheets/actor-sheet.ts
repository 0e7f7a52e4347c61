import { giveItem } from "../../commands/give-item.ts";
import { diceAreRolling } from "../../platform/dice-animation.ts";
import { BaseActorSheet } from "../bases.ts";
import { runButton, tryOrNotify } from "../buttons.ts";
import { prepareToDraw } from "../parts.ts";
import { watchUntilClosed } from "../refresh.ts";
import { portraitOnly, pressPortrait, saveField } from "./editing.ts";
import type { Screen } from "./screen.ts";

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
    void this.render();
  }

  protected override _canRender(options: object): false | undefined {
    return (this.rendered && diceAreRolling()) || super._canRender(options) === false ? false : undefined;
  }

  protected override async _prepareContext(options: Options): Promise<Context> {
    const [context, screen] = await Promise.all([super._prepareContext(options), this.screen(), prepareToDraw()]);
    return Object.assign(context, await screen.context(this));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchUntilClosed(this);
    this.element.addEventListener("keydown", pressPortrait);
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
    void runButton(target, event, async () =>
      (await this.screen()).actions[dataset.action ?? ""]?.(this, dataset, event),
    );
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

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    // Within one sheet, core sorts.
    if (item.actor === this.actor) return super._onDropItem(event, item);
    let given: Item.Implementation | undefined;
    await tryOrNotify(async () => (given = await giveItem(this.actor, item)));
    return given ?? null;
  }
}
