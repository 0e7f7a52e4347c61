import { loadPartials } from "./partials.ts";

type Parts = Record<string, HTMLElement>;

let morphing: typeof import("./morph.ts") | undefined;

/** What drawing a window needs, and start-up does not. */
export async function prepareToDraw(): Promise<void> {
  [morphing] = await Promise.all([morphing ?? import("./morph.ts"), loadPartials()]);
}

/** Morphs the parts that are on screen already, and returns the rest for Foundry to insert. */
export function morphParts(drawn: Parts, fresh: Parts): Parts {
  const rest: Parts = {};
  for (const [id, part] of Object.entries(fresh)) {
    // A detached window may not know our elements, so they become cards before they go there.
    customElements.upgrade(document.adoptNode(part));
    const old = drawn[id];
    if (old?.isConnected && morphing) morphing.morph(old, part);
    else rest[id] = part;
  }
  return rest;
}
