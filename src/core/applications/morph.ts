import { patch } from "./patch.ts";

/** Redraws in place, so that focus, scroll, half-typed text and a click in progress survive another user's change. */
export function morph(from: HTMLElement, to: HTMLElement): void {
  const focused = from.querySelector<HTMLElement>(":focus");
  patch(from, to);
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
