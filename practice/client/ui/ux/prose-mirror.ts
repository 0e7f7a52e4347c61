import { element, iconButton } from "../dom.ts";
import { localize } from "../text.ts";
import { cleanHTML } from "./clean-html.ts";

const COMMANDS = { bold: "fa-bold", italic: "fa-italic", insertUnorderedList: "fa-list-ul" };

/** A small rich-text field with the tag, attributes and events of Foundry's editor. */
export class HTMLProseMirrorElement extends HTMLElement {
  static readonly tagName = "prose-mirror";
  static readonly formAssociated = true;

  readonly #internals = this.attachInternals();
  #content: HTMLElement | null = null;
  #value = "";
  #enriched = "";
  #dirty = false;

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#dirty && this.#content ? cleanHTML(this.#content.innerHTML) : this.#value;
  }

  set value(value: string) {
    this.#value = this.#enriched = value;
    this.#draw();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return !this.hasAttribute("toggled") || this.hasAttribute("open");
  }

  set open(open: boolean) {
    if (this.open && !open) this.save();
    if (this.open || !open) return;
    this.toggleAttribute("open", true);
    this.#draw();
    this.#content?.focus();
    this.dispatchEvent(new Event("open"));
  }

  isDirty(): boolean {
    return this.#dirty;
  }

  connectedCallback(): void {
    if (this.#content) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML.trim() || cleanHTML(this.#value);
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw();
  }

  formDisabledCallback(): void {
    if (this.#content) this.#draw();
  }

  save(): void {
    const changed = this.value !== this.#value;
    if (changed) this.#value = this.#enriched = this.value;
    this.removeAttribute("open");
    this.#draw();
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw(): void {
    const editing = this.open && !this.matches(":disabled");
    const content = (this.#content = element("div", { class: "editor-content" }));
    this.#dirty = false;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    content.innerHTML = editing ? cleanHTML(this.#value) || "<p><br></p>" : this.#enriched;
    if (editing) return this.replaceChildren(this.#menu(), this.#editable(content));
    const toggle = iconButton("fa-solid fa-pen-to-square", localize("EDITOR.Edit"), { class: "icon toggle" });
    toggle.disabled = this.matches(":disabled");
    toggle.addEventListener("click", () => (this.open = true));
    this.replaceChildren(content, toggle);
  }

  #editable(content: HTMLElement): HTMLElement {
    const ariaLabel = this.ariaLabel ?? localize("EDITOR.Text");
    Object.assign(content, { contentEditable: "true", role: "textbox", ariaMultiLine: "true", ariaLabel });
    content.classList.add("ProseMirror");
    content.addEventListener("input", () => (this.#dirty = true));
    content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.save();
    });
    return content;
  }

  #menu(): HTMLElement {
    const buttons = Object.entries(COMMANDS).map(([command, glyph]) => {
      const button = iconButton(`fa-solid ${glyph}`, localize(`EDITOR.${command}`));
      button.addEventListener("click", () => document.execCommand(command));
      return button;
    });
    const save = iconButton("fa-solid fa-floppy-disk", localize("EDITOR.Save"), { "data-action": "save" });
    save.addEventListener("click", () => this.save());
    const menu = element("div", { class: "editor-menu" }, ...buttons, save);
    // Keeps the selection in the text while a button is pressed.
    menu.addEventListener("mousedown", (event) => event.preventDefault());
    return menu;
  }
}
