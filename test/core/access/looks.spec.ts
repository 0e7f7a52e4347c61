import type { Locator } from "@playwright/test";
import axe from "axe-core";
import { faintText, leaningOnCore, movingParts } from "./measures.ts";
import { onEveryScreen, setThemes } from "./tour.ts";

function violations(screen: Locator, options: axe.RunOptions) {
  return screen.evaluateAll(async (roots, options) => {
    const { run } = Reflect.get(globalThis, "axe") as typeof axe;
    // No rule that runs reads the style sheets' text, and no report here needs a selector.
    const { violations } = await run(roots, {
      ...options,
      preload: { assets: ["media"] },
      selectors: false,
      resultTypes: ["violations"],
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  }, options);
}

/** The themes of windows and of the interface, and what axe-core is asked there. A theme changes only colours. */
const MIXES: [string, string, axe.RunOptions?][] = [
  ["light", "light", { runOnly: ["color-contrast", "link-in-text-block"] }],
  ["light", "dark"],
  ["dark", "light"],
  ["dark", "dark", {}],
];

onEveryScreen("every screen passes axe-core, is legible in each mix of themes, keeps still and styles itself", {
  join: () => ({ reducedMotion: "reduce" }),
  prepare: (page) => page.evaluate(axe.source),
  async faults(screen) {
    const found: string[] = [];
    for (const [windows, surround, options] of MIXES) {
      await setThemes(screen.page(), windows, surround);
      const faults = [...(await screen.evaluateAll(faintText)), ...(options ? await violations(screen, options) : [])];
      found.push(...faults.map((fault) => `${fault} (${windows} windows, ${surround} interface)`));
    }
    return [...found, ...(await screen.evaluateAll(movingParts)), ...(await screen.evaluateAll(leaningOnCore))];
  },
});
