import { generation } from "../../generation.ts";
import { Hooks } from "../../hooks.ts";
import { closest, type Data } from "../dom.ts";
import { report } from "../notifications.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { AppWindow } from "./app-window.ts";
import { detached } from "./detached.ts";
import { mergeOptions } from "./options.ts";
import { describeTabs, showTab } from "./tabs.ts";
import type { Configuration, FormOptions, Options, RenderOptions, Tab, TabsConfiguration } from "./types.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;

export class ApplicationV2 extends AppWindow {
  static readonly RENDER_STATES = STATES;
  static BASE_APPLICATION: unknown = this;
  static TABS: Record<string, TabsConfiguration> = {};
  static DEFAULT_OPTIONS: Options = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  tabGroups: Record<string, string | null> = {};
  #state: number = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();
  #opener: Element | null = null;

  constructor(options: Options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(this.#class.TABS)) this.tabGroups[group] = initial ?? null;
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== this.BASE_APPLICATION) yield* this.inheritanceChain.call(Object.getPrototypeOf(this));
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get form(): HTMLFormElement | null {
    return [this.element, this.window.content].find((node) => node instanceof HTMLFormElement) ?? null;
  }

  protected _initializeApplicationOptions(options: Options): Configuration {
    const own = [...this.#class.inheritanceChain()].reverse().filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const merged = [...own.map((cls) => cls.DEFAULT_OPTIONS), options].reduce<Data>(mergeOptions, {}) as Configuration;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() => this.#close(options));
  }

  #inTurn(step: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(step).then(() => this);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = !this.element?.isConnected);
    if ((first && !options.force) || !this.#mayRender(options)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (first) await this._onFirstRender(context, options);
    this.setPosition(options.position);
    if (options.force) await this.maximize().then(() => this.bringToFront());
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
    if (first && this.hasFrame && !this.element.contains(document.activeElement)) this.element.focus();
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      report(error, "warning");
      return false;
    }
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#opener = document.activeElement;
        await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? this.element, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render Application "${this.id}": ${String(error)}`, { cause: error });
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    if (options.window?.detached) {
      if (generation === 13) throw new Error("v13 has no detached windows.");
      detached.bodyOf(options.window.windowId).append(this.element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
  }

  async #close(options: RenderOptions): Promise<void> {
    if (!this.element) return;
    await this._preClose(options);
    this.#state = STATES.CLOSING;
    const hadFocus = this.element.contains(document.activeElement);
    this._tearDown(options);
    if (instances.get(this.id) === this) instances.delete(this.id);
    this.#state = STATES.CLOSED;
    if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus();
    this._onClose(options);
    this.#announce("close");
  }

  #announce(event: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.#class.inheritanceChain()) if (name) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  protected _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
      options.position = { ...this.position, ...options.position };
    }
    const [group = "primary"] = Object.keys(this.#class.TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [group]: options.tab } : options.tab);
  }

  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  protected _getTabsConfig(group: string): TabsConfiguration | null {
    return this.#class.TABS[group] ?? null;
  }

  protected _prepareTabs(group: string): Record<string, Tab> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false, updatePosition = true }: Data = {}): void {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.window.content ?? this.element, tab, group);
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML`);
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML`);
  }

  protected _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  protected async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _preClose(_options: RenderOptions): Promise<void> {}
  protected _onClose(_options: RenderOptions): void {}
  protected _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  protected _attachFrameListeners(): void {
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.element.addEventListener("auxclick", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    if (name === "close") return void (event.button === 0 && this.close());
    if (name === "toggleControls") return void (event.button === 0 && this.toggleControls());
    if (name === "tab") return this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) Reflect.apply(handler, this, [event, target]);
  }

  protected _onClickTab(event: MouseEvent): void {
    const { tab, group } = closest(event, "[data-tab]")?.dataset ?? {};
    if (event.button === 0) this.changeTab(tab ?? "", group ?? "", { event });
  }

  protected _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement)) return;
    try {
      if (handler) await Reflect.apply(handler, this, [event, form, new FormDataExtended(form)]);
    } catch (error) {
      return report(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(submitOptions: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no top-level form to submit`);
    return Reflect.apply(handler, this, [new SubmitEvent("submit"), form, new FormDataExtended(form), submitOptions]);
  }
}
