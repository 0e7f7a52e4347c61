import { isPlainObject } from "../../../common/objects.ts";
import type { Data } from "../dom.ts";

interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string) => boolean>>;
  callbacks?: Partial<Record<string, (event: DragEvent) => unknown>>;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlainObject(data) ? data : {};
  } catch {
    return {};
  }
}

export function setDragEventData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export class DragDrop {
  readonly #options: DragDropOptions;

  constructor(options: DragDropOptions = {}) {
    this.#options = options;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  can(action: "dragstart" | "drop", selector: string): boolean {
    return this.#options.permissions?.[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: string): unknown {
    return this.#options.callbacks?.[action]?.(event);
  }

  /** Assigns handler properties, so binding again after a render does not double them. */
  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector } = this.#options;
    const relay = (event: DragEvent): void => {
      if (event.type === "dragover" || event.type === "drop") event.preventDefault();
      this.callback(event, event.type);
      if (event.type === "dragstart" && event.dataTransfer?.items.length) event.stopPropagation();
    };
    for (const source of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = this.can("dragstart", dragSelector ?? "");
      source.ondragstart = source.ondragend = source.draggable ? relay : null;
    }
    const targets =
      !dropSelector || html.matches(dropSelector) ? [html] : html.querySelectorAll<HTMLElement>(dropSelector);
    const handler = this.can("drop", dropSelector ?? "") ? relay : null;
    for (const target of targets) target.ondragover = target.ondragenter = target.ondragleave = target.ondrop = handler;
    return this;
  }
}
