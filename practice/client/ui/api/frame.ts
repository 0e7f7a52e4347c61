import { closest, element, iconButton } from "../dom.ts";
import { localize } from "../text.ts";
import type { Configuration, Position } from "./types.ts";

export interface Frame {
  header: HTMLElement;
  icon: HTMLElement;
  title: HTMLElement;
  controls: HTMLButtonElement;
  close: HTMLButtonElement;
  content: HTMLElement;
  resize?: HTMLElement;
}

export function buildFrame(root: HTMLElement, { window: options }: Configuration): Frame {
  const control = (glyph: string, label: string, action: string): HTMLButtonElement =>
    iconButton(`fa-solid ${glyph}`, localize(label), { class: "header-control icon", "data-action": action });
  const icon = element("i", { class: "window-icon", "aria-hidden": "true" });
  const title = element("h1", { class: "window-title" });
  const controls = control("fa-ellipsis-vertical", "APPLICATION.TOOLS.ControlsMenu", "toggleControls");
  const close = control("fa-xmark", "APPLICATION.TOOLS.Close", "close");
  const header = element("header", { class: "window-header", role: "none" }, icon, title, controls, close);
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  const resize = options.resizable ? element("div", { class: "window-resize-handle" }) : undefined;
  root.append(header, content, ...(resize ? [resize] : []));
  // A form may not take the dialog role; with a name it is a landmark of its own.
  if (!root.matches("form, dialog")) root.role = "dialog";
  root.tabIndex = -1;
  return { header, icon, title, controls, close, content, resize };
}

/** Reports how far the pointer has moved from where the window was when the drag began. */
export function onDrag(
  handle: HTMLElement,
  root: HTMLElement,
  move: (from: DOMRect, x: number, y: number) => void,
): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || closest(start, "button")) return;
    const from = root.getBoundingClientRect();
    const done = new AbortController();
    const follow = (event: PointerEvent): void =>
      move(from, event.clientX - start.clientX, event.clientY - start.clientY);
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener("pointermove", follow, { signal: done.signal });
    handle.addEventListener("lostpointercapture", () => done.abort(), { signal: done.signal });
  });
}

/** Sizes the window, then centres it or keeps it on screen. */
export function fitToScreen(root: HTMLElement, position: Position): Position {
  const size = (value: Position["width"]): string => (typeof value === "number" ? `${value}px` : "");
  Object.assign(root.style, { width: size(position.width), height: size(position.height) });
  const place = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const left = place(position.left, window.innerWidth - root.offsetWidth);
  const top = place(position.top, window.innerHeight - root.offsetHeight);
  return { ...position, left, top };
}
