import { randomID } from "../../../common/ids.ts";

/** v14's browser windows. An application's element moves there, and its scripts stay in the main one. */
class DetachedWindowManager {
  readonly windows = new Map<string, { window: Window }>();
  focused: Window | null = null;

  constructor() {
    this.#follow(window);
  }

  #follow(target: Window): void {
    for (const type of ["pointerdown", "keydown"]) target.addEventListener(type, () => (this.focused = target), true);
  }

  /** The body of the window with this id, or of a new one. Our custom elements are not defined there. */
  bodyOf(id = randomID()): HTMLElement {
    const known = this.windows.get(id)?.window;
    if (known) return known.document.body;
    const opened = open();
    if (!opened) throw new Error("The browser blocked the detached window.");
    const { head, body } = opened.document;
    head.append(...Array.from(document.querySelectorAll("link, style"), (node) => node.cloneNode(true)));
    body.className = document.body.className;
    this.windows.set(id, { window: opened });
    this.#follow(opened);
    return body;
  }
}

export const detached = new DetachedWindowManager();
