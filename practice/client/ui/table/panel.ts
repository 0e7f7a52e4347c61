import { ApplicationV2 } from "../api/application.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-application.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { Hooks } from "../../hooks.ts";
import type { Data } from "../dom.ts";

/** A fixed piece of the interface, which takes the place of the page's element with its id. */
export class Panel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Options = { tag: "section", window: { frame: false, positioned: false } };

  /** Documents whose changes redraw the panel. */
  static SHOWS: string[] = [];

  #scheduled = false;

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.ariaLabel = this.title;
    for (const name of (this.constructor as typeof Panel).SHOWS) {
      for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${name}`, () => this.refresh());
    }
  }

  /** Redraws once for a burst of changes. */
  refresh(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setTimeout(() => {
      this.#scheduled = false;
      void this.render();
    });
  }
}
