import { localize } from "../text.ts";
import { showMenu } from "../ux/menu.ts";
import { buildFrame, fitToScreen, onDrag, type Frame } from "./frame.ts";
import type { Configuration, HeaderControl, Position, RenderOptions } from "./types.ts";

let highest = 100;

export function nextZIndex(): number {
  return ++highest;
}

/** The window half of ApplicationV2: its element, frame and position. */
export abstract class AppWindow extends EventTarget {
  declare options: Readonly<Configuration>;
  position: Position = {};
  #element: HTMLElement | null = null;
  #frame: Frame | null = null;

  abstract get rendered(): boolean;

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  /** Null while closed, although Foundry's types do not admit it. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  bringToFront(): void {
    if (!this.#element || !this.hasFrame) return;
    this.position.zIndex = nextZIndex();
    this.#element.style.zIndex = String(highest);
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    Object.assign(this.position, position);
    if (!this.#element?.isConnected) return this.position;
    this._prePosition(this.position);
    Object.assign(this.position, this._updatePosition(this.position));
    Object.assign(this.#element.style, { left: `${this.position.left}px`, top: `${this.position.top}px` });
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  async toggleControls(): Promise<void> {
    if (!this.#frame) return;
    const entries = [...this._headerControlsButtons()].map(({ label, icon, action, onClick }) => ({
      label: localize(label),
      icon,
      action,
      run: onClick,
    }));
    showMenu(entries, this.#frame.controls, this.element);
  }

  protected _updatePosition(position: Position): Position {
    return fitToScreen(this.element, position);
  }

  protected _prePosition(_position: Position): void {}

  protected _onPosition(_position: Position): void {}

  protected _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  protected *_headerControlsButtons(): Generator<HeaderControl> {
    for (const control of this._getHeaderControls()) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this) : visible) yield control;
    }
  }

  protected async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const root = (this.#element = document.createElement(this.options.tag));
    root.id = this.id;
    root.classList.add(...this.options.classes);
    if (root instanceof HTMLFormElement) root.autocomplete = "off";
    if (!this.hasFrame) return root;

    const { header, resize } = (this.#frame = buildFrame(root, this.options));
    root.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    header.addEventListener("dblclick", () => void (this.minimized ? this.maximize() : this.minimize()));
    onDrag(header, root, (from, x, y) => this.setPosition({ left: from.left + x, top: from.top + y }));
    if (resize)
      onDrag(resize, root, (from, x, y) => this.setPosition({ width: from.width + x, height: from.height + y }));
    return root;
  }

  protected _updateFrame({ window: changes = {} }: RenderOptions): void {
    if (!this.#frame) return;
    const { title, icon, controls } = this.#frame;
    if (changes.title !== undefined) this.element.ariaLabel = title.textContent = changes.title;
    if (changes.icon !== undefined)
      icon.className = changes.icon ? `window-icon ${changes.icon}` : "window-icon hidden";
    if (changes.controls) controls.hidden = this._headerControlsButtons().next().done === true;
  }

  protected _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  protected _removeElement(element: HTMLElement): void {
    element.remove();
  }

  protected _tearDown(_options: RenderOptions): void {
    if (this.#element) this._removeElement(this.#element);
    this.#element = this.#frame = null;
  }
}
