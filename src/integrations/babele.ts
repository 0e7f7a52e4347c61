import { SYSTEM_ID } from "../core/platform/system.ts";

const ADVENTURE = `flags.${SYSTEM_ID}.adventure.`;

function systemFields(...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, `system.${name}`]));
}

function adventurePart(name: string, documentType = "Actor"): Record<string, string> {
  return { path: ADVENTURE + name, converter: "document", documentType, cardinality: "many" };
}

/** Tells Babele which of our fields hold words. Its own mapping has names, embedded items, pages and table results. */
export function babele(): void {
  Hooks.on("babele.init", (module) =>
    module.registerMapping({
      Item: systemFields("description", "gift", "giftText"),
      Actor: { description: "system.story", ...systemFields("race", "training", "goal", "threats", "notes") },
      JournalEntry: {
        clock: `${ADVENTURE}clock.name`,
        places: adventurePart("places", "Item"),
        people: adventurePart("people"),
        foes: adventurePart("foes"),
      },
    }),
  );
}
