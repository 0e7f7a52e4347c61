import { game } from "../globals.ts";
import { Collection } from "../utils/collection.ts";
import { element, iconButton, parseHTML } from "./dom.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}

interface Config {
  namespace: string;
  id: string;
  title: string;
  description?: string;
  steps: Step[];
}

const GAP = 12;
const localize = (key: string): string => game.i18n.localize(key);
const clamp = (value: number, max: number): number => Math.max(0, Math.min(value, max));

/** Puts a step beside its target if there is room, and else below or above it. */
function place(box: HTMLElement, { left, right, top, bottom }: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = box;
  const beside = [right + GAP, left - GAP - width].find((x) => x >= 0 && x + width <= innerWidth);
  const stacked = bottom + GAP + height <= innerHeight ? bottom + GAP : top - GAP - height;
  const [x, y] = beside === undefined ? [left, stacked] : [beside, top];
  box.style.inset = `${clamp(y, innerHeight - height)}px auto auto ${clamp(x, innerWidth - width)}px`;
  box.style.margin = "0";
}

/** Progress is not saved, and a step whose selector finds nothing on show is an error. */
export class Tour {
  static #active: Tour | null = null;

  readonly config: Config;
  targetElement?: Element | null;
  #index = -1;
  #shown: HTMLElement[] = [];

  constructor(config: Config) {
    this.config = structuredClone(config);
  }

  static get activeTour(): Tour | null {
    return Tour.#active;
  }

  static async fromJSON(path: string): Promise<Tour> {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`The tour ${path} could not be loaded.`);
    return new this((await response.json()) as Config);
  }

  get title(): string {
    return localize(this.config.title);
  }

  get description(): string | undefined {
    return this.config.description && localize(this.config.description);
  }

  get steps(): Step[] {
    return this.config.steps.filter(({ restricted }) => !restricted || game.user.isGM);
  }

  get currentStep(): Step | null {
    return this.steps[this.#index] ?? null;
  }

  get status(): string {
    if (this.#index < 0) return "unstarted";
    return this.currentStep ? "in-progress" : "completed";
  }

  async start(): Promise<void> {
    Tour.#active?.exit();
    await this.progress(this.currentStep ? this.#index : 0);
  }

  next(): Promise<void> {
    return this.progress(this.#index + 1);
  }

  previous(): Promise<void> {
    return this.progress(this.#index - 1);
  }

  async reset(): Promise<void> {
    this.exit();
    this.#index = -1;
  }

  exit(): void {
    for (const node of this.#shown.splice(0)) node.remove();
    if (Tour.#active === this) Tour.#active = null;
  }

  async progress(index: number): Promise<void> {
    if (index < 0 || index > this.steps.length) throw new Error(`The tour has no step ${index}.`);
    this.exit();
    this.#index = index;
    const step = this.currentStep;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !this.targetElement?.checkVisibility())
      throw new Error(`The step ${step.id} of the tour ${this.config.id} points at nothing: ${step.selector}`);
    Tour.#active = this;
    this.#draw(step);
  }

  protected async _preStep(): Promise<void> {}

  protected _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  #draw({ title, content }: Step): void {
    const button = (icon: string, label: string, onclick: () => unknown): HTMLElement =>
      Object.assign(iconButton(`fa-solid ${icon}`, localize(`TOURS.${label}`)), { onclick });
    const isLast = this.#index === this.steps.length - 1;
    const next = button(isLast ? "fa-check" : "fa-arrow-right", isLast ? "Finish" : "Next", () => this.next());
    const footer = element(
      "footer",
      {},
      element("span", {}, `${this.#index + 1} / ${this.steps.length}`),
      button("fa-xmark", "Exit", () => this.exit()),
      this.#index > 0 && button("fa-arrow-left", "Previous", () => this.previous()),
      next,
    );
    const text = element("p", {}, parseHTML(localize(content)).content);
    const heading = element("h2", {}, localize(title));
    const box = element("dialog", { class: "tour", "aria-label": localize(title) }, heading, text, footer);
    box.addEventListener("keydown", (event) => event.stopPropagation());
    box.addEventListener("cancel", () => this.exit());
    const fade = element("div", { class: "tour-fadeout" });
    this.#shown = [fade, box];
    document.body.append(fade, box);
    box.showModal();
    next.focus();
    const rect = this.targetElement?.getBoundingClientRect();
    if (!rect) return;
    fade.style.cssText = `left: ${rect.left}px; top: ${rect.top}px; width: ${rect.width}px; height: ${rect.height}px`;
    place(box, rect);
  }
}

export class ToursCollection extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    const key = `${namespace}.${id}`;
    if (this.has(key)) throw new Error(`The tour ${key} is already registered.`);
    this.set(key, tour);
  }
}
