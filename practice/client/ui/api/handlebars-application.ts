import { parseHTML, type Data } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormOptions, Options, RenderOptions } from "./types.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

/** What the mixin adds, as subclasses see it. */
declare class PartMembers {
  get parts(): Record<string, HTMLElement>;
  protected _configureRenderParts(options: RenderOptions): Record<string, Part>;
  protected _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data>;
  protected _attachPartListeners(partId: string, element: HTMLElement, options: RenderOptions): void;
}

type Mixed<Base extends typeof ApplicationV2> = Omit<Base, "prototype"> & {
  PARTS: Record<string, Part>;
  new (options?: Options): InstanceType<Base> & PartMembers;
};

function parsePart(id: string, part: Part, html: string): HTMLElement {
  const { content } = parseHTML(html);
  const root = part.root ? document.createElement("div") : content.firstElementChild;
  if (!(root instanceof HTMLElement) || (!part.root && content.childElementCount !== 1)) {
    throw new Error(`Template part "${id}" must render a single HTML element.`);
  }
  if (part.root) root.append(content);
  root.dataset.applicationPart = id;
  root.classList.add(...(part.classes ?? []));
  return document.adoptNode(root);
}

function within(root: HTMLElement, selector: string): Element | null {
  return selector ? root.querySelector(selector) : root;
}

export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(base: Base): Mixed<Base> {
  class HandlebarsApplication extends (base as typeof ApplicationV2) {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      const parts = Object.entries((this.constructor as typeof HandlebarsApplication).PARTS);
      return Object.fromEntries(parts.map(([id, part]) => [id, { ...part }]));
    }

    protected override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).flatMap((id) => this.#descriptors[id] ?? []);
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    protected async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const root = (rendered[id] = parsePart(id, part, html));
        if (part.id) root.id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, fresh] of Object.entries(result)) {
        const isRoot = this.#descriptors[id]?.root;
        const prior = isRoot ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (isRoot) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const placed = (this.#parts[id] = isRoot ? content : fresh);
        if (prior) this._syncPartState(id, placed, prior, state);
        this._attachPartListeners(id, placed, options);
      }
    }

    /** Only the focus and the scroll survive a render. Unsaved text and the caret are the system's to keep. */
    protected _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.contains(document.activeElement) ? document.activeElement : null;
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#descriptors[partId]?.scrollable ?? []) {
        const scrolled = within(prior, selector);
        if (scrolled) state.scrollPositions.push([selector, scrolled.scrollTop, scrolled.scrollLeft]);
      }
    }

    protected _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) within(fresh, selector)?.scrollTo({ top, left });
    }

    protected _attachPartListeners(partId: string, root: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#descriptors[partId]?.forms ?? {})) {
        const form = root.matches(selector) ? root : root.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    protected override _tearDown(options: RenderOptions): void {
      super._tearDown(options);
      this.#parts = {};
    }
  }
  return HandlebarsApplication as unknown as Mixed<Base>;
}
