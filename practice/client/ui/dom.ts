export type Data = Record<string, unknown>;
type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. String children become text nodes, so users' text can never turn into markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) node.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) node.setAttribute(name, String(value));
  }
  node.append(...children.filter((child): child is Node | string => Boolean(child)));
  return node;
}

export function icon(classes: string): HTMLElement {
  return element("i", { class: classes, "aria-hidden": "true" });
}

export function iconButton(classes: string, label: string, attributes: Attributes = {}): HTMLButtonElement {
  const named = { type: "button", class: "icon", "aria-label": label, "data-tooltip-text": label };
  return element("button", { ...named, ...attributes }, icon(classes));
}

/** Parses markup without running or loading anything in it. */
export function parseHTML(html: string): HTMLTemplateElement {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function required(selector: string, root: ParentNode = document): HTMLElement {
  const found = root.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`The page has no element that matches ${selector}`);
  return found;
}

export function isTyping(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches("input, select, textarea"));
}
