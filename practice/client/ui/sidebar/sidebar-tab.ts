import { game } from "../../globals.ts";
import { ApplicationV2 } from "../api/application.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-application.ts";
import type { Configuration, Options, RenderOptions } from "../api/types.ts";
import type { Data } from "../dom.ts";
import { sidebar } from "./sidebar.ts";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Options = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout?: this;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return sidebar.tabGroups.primary === this.tabName;
  }

  get isPopout(): boolean {
    return this.options.classes.includes("sidebar-popout");
  }

  get popout(): this | undefined {
    return this.#popout?.element ? this.#popout : undefined;
  }

  protected override _initializeApplicationOptions(options: Options): Configuration {
    const merged = super._initializeApplicationOptions(options);
    const isPopout = merged.classes.includes("sidebar-popout");
    merged.id = isPopout ? `${this.tabName}-popout` : this.tabName;
    merged.classes = [...merged.classes.filter((name) => !isPopout || name !== "tab"), `${this.tabName}-sidebar`];
    merged.window.title ||= `SIDEBAR.Tabs.${this.tabName}`;
    return merged;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  protected override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    if (this.isPopout) return frame;
    Object.assign(frame.dataset, { tab: this.tabName, group: "primary" });
    frame.role = "tabpanel";
    frame.ariaLabel = this.title;
    frame.classList.toggle("active", this.active);
    return frame;
  }

  override async render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    await Promise.all([super.render(options, more), this.popout?.render(options, more)]);
    return this;
  }

  activate(): void {
    sidebar.changeTab(this.tabName, "primary");
  }

  renderPopout(): Promise<this> {
    if (this.isPopout) return this.render({ force: true });
    const Tab = this.constructor as new (options: Options) => this;
    this.#popout ??= new Tab({ classes: ["sidebar-popout"], window: { frame: true, positioned: true } });
    return this.#popout.render({ force: true });
  }
}

export const HandlebarsSidebarTab = HandlebarsApplicationMixin(AbstractSidebarTab);
