import { element, icon } from "../dom.ts";

export interface MenuEntry {
  label: string;
  icon?: string;
  /** A `data-action` for the application that holds the menu. */
  action?: string;
  run?: (event: MouseEvent) => unknown;
}

function moveFocus(event: KeyboardEvent, items: HTMLElement[]): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  items.at((items.findIndex((item) => item === event.target) + step) % items.length)?.focus();
}

/** Opens the one menu, under an element or at the pointer. As a popover it escapes its parent's clipping. */
export function showMenu(entries: MenuEntry[], at: HTMLElement | MouseEvent, parent: HTMLElement): void {
  document.getElementById("context-menu")?.remove();
  if (!entries.length) return;
  const items = entries.map(({ label, icon: glyph, action, run }) => {
    const attributes = { type: "button", class: "context-item", role: "menuitem", "data-action": action };
    const item = element("button", attributes, glyph && icon(`${glyph} fa-fw`), label);
    item.addEventListener("click", (event) => {
      menu.hidePopover();
      run?.(event);
    });
    return item;
  });
  const menu = element("div", { id: "context-menu", role: "menu", popover: "manual" }, ...items);
  const open = new AbortController();
  const dismiss = (event: Event): void => {
    if (!event.composedPath().includes(menu)) menu.remove();
    if (!menu.isConnected) open.abort();
  };
  document.addEventListener("pointerdown", dismiss, { signal: open.signal });
  menu.addEventListener("toggle", () => menu.matches(":popover-open") || menu.remove());
  menu.addEventListener("keydown", (event) => {
    if (event.key === "Escape" || event.key === "Tab") menu.hidePopover();
    else moveFocus(event, items);
    event.stopPropagation();
  });
  const opener = document.activeElement;
  menu.addEventListener("beforetoggle", () => {
    if (menu.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
  });
  parent.append(menu);
  menu.showPopover();
  const box = at instanceof HTMLElement ? at.getBoundingClientRect() : null;
  const [x, y] =
    at instanceof MouseEvent ? [at.clientX, at.clientY] : [(box?.right ?? 0) - menu.offsetWidth, box?.bottom ?? 0];
  menu.style.left = `${Math.max(4, Math.min(x, innerWidth - menu.offsetWidth - 4))}px`;
  menu.style.top = `${Math.max(4, Math.min(y, innerHeight - menu.offsetHeight - 4))}px`;
  items[0]?.focus();
}
