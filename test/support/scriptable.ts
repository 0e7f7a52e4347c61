import type { Page } from "@playwright/test";

/** Somewhere that runs a script among Foundry's globals: a page, or a client in Node. */
export type Scriptable = Pick<Page, "evaluate">;
