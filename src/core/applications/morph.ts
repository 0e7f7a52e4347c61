import morphdom from "morphdom";

function isEditing(editor: HTMLElement): boolean {
  return editor.querySelector('[contenteditable="true"]') !== null;
}

function isHalfTyped(element: HTMLElement): boolean {
  if (!element.matches("input:focus, textarea:focus")) return false;
  const { value, defaultValue } = element as HTMLInputElement;
  return value !== defaultValue;
}

function update(from: HTMLElement, to: HTMLElement): boolean {
  // These two elements draw their own content.
  if (from.localName === "fail-forward-card" || from.localName === "prose-mirror") {
    if (from.dataset.drawn !== to.dataset.drawn && !isEditing(from)) from.replaceWith(to);
    return false;
  }
  // A button that has focus, or is being clicked, must never be patched into a different button.
  if (
    from.localName === "button" &&
    (from.dataset.action !== to.dataset.action || from.dataset.value !== to.dataset.value)
  ) {
    from.replaceWith(to);
    return false;
  }
  if (isHalfTyped(from)) return false;
  if (from.localName === "details") to.toggleAttribute("open", from.hasAttribute("open"));
  if (from.ariaBusy) to.ariaBusy = to.ariaDisabled = "true";
  return true;
}

/** The key that matches an old row to a new one, so that it keeps its element when others are added around it. */
function keyOf(node: Node): string | undefined {
  if (node.nodeType !== Node.ELEMENT_NODE) return undefined;
  const { key, itemId, combatantId, entry } = (node as HTMLElement).dataset;
  return (node as HTMLElement).getAttribute("id") ?? key ?? itemId ?? combatantId ?? entry;
}

/** Redraws in place, so that focus, scroll, half-typed text and a click in progress survive another user's change. */
export function morph(from: HTMLElement, to: HTMLElement): void {
  const focused = from.querySelector<HTMLElement>(":focus");
  morphdom(from, to, { onBeforeElUpdated: update, getNodeKey: keyOf });
  // A row that moves is taken out and put back, which drops its focus.
  if (!focused || from.matches(":focus-within") || focused.matches(":focus")) return;
  // If the button has gone, a keyboard user must not be sent to the top of the page.
  if (!focused.isConnected) from.tabIndex = -1;
  (focused.isConnected ? focused : from).focus({ preventScroll: true });
}

/** An application's drawn parts, by id. */
export type Parts = Record<string, HTMLElement>;

/** Morphs the parts that are on screen already, and returns the rest for Foundry to insert. */
export function morphParts(drawn: Parts, fresh: Parts): Parts {
  const rest: Parts = {};
  for (const [id, part] of Object.entries(fresh)) {
    // A detached window may not know our elements, so they become cards before they go there.
    customElements.upgrade(document.adoptNode(part));
    const old = drawn[id];
    if (old?.isConnected) morph(old, part);
    else rest[id] = part;
  }
  return rest;
}
