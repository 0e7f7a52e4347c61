import { game } from "../../globals.ts";
import { closest, parseHTML } from "../dom.ts";
import { localize } from "../text.ts";
import { showMenu, type MenuEntry } from "./menu.ts";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** v13 reads `name`, `condition` and `callback`. v14 reads `label`, `visible` and `onClick`. */
export interface ContextEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

/** An entry in the shape of the running generation. */
export function contextEntry(
  label: string,
  glyph: string,
  visible: Condition,
  run: (target: HTMLElement) => unknown,
): ContextEntry {
  const icon = `<i class="fa-solid ${glyph}"></i>`;
  if (game.release.generation < 14) return { name: label, icon, condition: visible, callback: run };
  return { label, icon, visible, onClick: (_event, target) => run(target) };
}

function toMenuEntry(entry: ContextEntry, target: HTMLElement): MenuEntry[] {
  const current: ContextEntry = game.release.generation < 14 ? {} : entry;
  if (game.release.generation >= 14 && !entry.label) {
    console.warn(`The menu entry "${entry.name}" uses name, condition and callback, which v14 deprecates.`);
  }
  const visible = current.visible ?? entry.condition ?? true;
  if (!(typeof visible === "function" ? visible(target) : visible)) return [];
  const label = current.label ?? entry.name;
  if (!label) throw new Error("A context menu entry needs a name on v13, and a label on v14");
  const icon = parseHTML(entry.icon ?? "").content.firstElementChild?.className ?? entry.icon;
  const run = (event: Event): unknown => (current.onClick ? current.onClick(event, target) : entry.callback?.(target));
  return [{ label: localize(label), icon, run }];
}

/** Opens on a right-click in a row, or a click on the row's `[data-menu]` button. */
export function attachContextMenu(container: HTMLElement, selector: string, entries: ContextEntry[]): void {
  const open = (event: MouseEvent, at: HTMLElement | MouseEvent | null): void => {
    const row = closest(event, selector);
    if (!row || !at) return;
    event.preventDefault();
    showMenu(
      entries.flatMap((entry) => toMenuEntry(entry, row)),
      at,
      container,
    );
  };
  container.addEventListener("contextmenu", (event) => open(event, event));
  container.addEventListener("click", (event) => open(event, closest(event, "[data-menu]")));
}
