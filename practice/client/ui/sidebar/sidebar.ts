import { ui } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import { nextZIndex } from "../api/app-window.ts";
import { element, iconButton, required } from "../dom.ts";
import { localize } from "../text.ts";

/** Matches the width below which the styles show one thing at a time. */
const PHONE = matchMedia("(max-width: 700px)");

function popOut(name: string): void {
  void (ui[name] as { renderPopout(): Promise<unknown> }).renderPopout();
}

/** The strip of tab buttons, and the panel that the tabs draw themselves into. */
class Sidebar {
  readonly tabGroups = { primary: "chat" };
  #expanded = !PHONE.matches;

  get element(): HTMLElement {
    return required("#sidebar");
  }

  get expanded(): boolean {
    return this.#expanded;
  }

  draw(tabs: { name: string; icon: string }[]): void {
    const buttons = tabs.map(({ name, icon }) => {
      const attributes = { role: "tab", "aria-controls": name, "data-action": "tab", "data-tab": name };
      const button = iconButton(`fa-solid ${icon}`, localize(`SIDEBAR.Tabs.${name}`), attributes);
      button.addEventListener("click", () => this.changeTab(name, "primary"));
      button.addEventListener("contextmenu", (event) => {
        event.preventDefault();
        popOut(name);
      });
      return button;
    });
    const pop = iconButton("fa-solid fa-up-right-from-square", localize("SIDEBAR.PopOut"), { "data-action": "popOut" });
    pop.addEventListener("click", () => popOut(this.tabGroups.primary));
    const toggle = iconButton("fa-solid fa-table-columns", localize("SIDEBAR.Toggle"), {
      "data-action": "toggleState",
    });
    toggle.addEventListener("click", () => this.toggleExpanded());
    this.element.replaceChildren(
      element("div", { id: "sidebar-tabs" }, element("div", { role: "tablist" }, ...buttons), pop, toggle),
      element("div", { id: "sidebar-content" }, ...tabs.map(({ name }) => element("template", { id: name }))),
    );
    this.#refresh();
  }

  changeTab(tab: string, _group: string): void {
    this.tabGroups.primary = tab;
    this.expand();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.#expanded): void {
    const changed = expanded !== this.#expanded;
    this.#expanded = expanded;
    // On a phone the panel and the windows share the screen, and whichever came last is on top.
    this.element.style.setProperty("--raised", String(nextZIndex()));
    this.#refresh();
    if (changed) Hooks.callAll("collapseSidebar", this, !expanded);
  }

  #refresh(): void {
    const { element: root, expanded } = this;
    root.classList.toggle("expanded", expanded);
    required("[data-action=toggleState]", root).ariaExpanded = String(expanded);
    for (const node of root.querySelectorAll<HTMLElement>("#sidebar-tabs [data-tab], #sidebar-content > .tab")) {
      const active = node.classList.toggle("active", node.dataset.tab === this.tabGroups.primary);
      if (node.role === "tab") node.ariaSelected = String(active && expanded);
    }
  }
}

export const sidebar = new Sidebar();
