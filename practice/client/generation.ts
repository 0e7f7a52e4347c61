import type { Generation } from "../common/protocol.ts";

/** The server writes this on the page's root element, so that modules can read it while they load. */
export const generation: Generation = globalThis.document?.documentElement.dataset.generation === "13" ? 13 : 14;
