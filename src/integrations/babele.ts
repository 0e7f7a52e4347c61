import { SYSTEM_ID } from "../core/platform/system.ts";

const ADVENTURE = `flags.${SYSTEM_ID}.adventure.`;

function adventurePart(name: string, documentType = "Actor"): Record<string, string> {
  return { path: ADVENTURE + name, converter: "document", documentType, cardinality: "many" };
}

// Tells Babele which of our fields hold words. Its own mapping has names, embedded items, pages and table results.
Hooks.on("babele.init", (module) =>
  module.registerMapping({
    Item: { description: "system.description", gift: "system.gift", giftText: "system.giftText" },
    Actor: {
      description: "system.story",
      race: "system.race",
      training: "system.training",
      goal: "system.goal",
      threats: "system.threats",
      notes: "system.notes",
    },
    JournalEntry: {
      clock: `${ADVENTURE}clock.name`,
      places: adventurePart("places", "Item"),
      people: adventurePart("people"),
      foes: adventurePart("foes"),
    },
  }),
);
