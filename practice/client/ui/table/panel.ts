import { Hooks } from "../../hooks.ts";
import { ApplicationV2 } from "../api/application.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-application.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import type { Data } from "../dom.ts";

/** A fixed piece of the interface, which takes the place of the page's element with its id. */
export abstract class Panel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Options = { tag: "section", window: { frame: false, positioned: false } };

  /** Documents whose changes may alter the panel. */
  static SHOWS: string[] = [];

  #shown = "";
  #timer: number | undefined;

  /** Everything that the templates show, as plain data. */
  protected abstract describe(): Data;

  protected override async _prepareContext(): Promise<Data> {
    const context = this.describe();
    this.#shown = JSON.stringify(context);
    return context;
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.ariaLabel = this.title;
    for (const name of (this.constructor as typeof Panel).SHOWS) {
      for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${name}`, () => this.refresh());
    }
  }

  /** Redraws only if something shown has changed, because a redraw swallows a click in progress. */
  refresh(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => JSON.stringify(this.describe()) === this.#shown || this.render());
  }
}
