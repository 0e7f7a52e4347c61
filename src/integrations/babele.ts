import { SYSTEM_ID } from "../core/platform/system.ts";

const ADVENTURE = `flags.${SYSTEM_ID}.adventure.`;

function systemFields(...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, `system.${name}`]));
}

function adventureActors(name: string): Record<string, string> {
  return { path: ADVENTURE + name, converter: "document", documentType: "Actor", cardinality: "many" };
}

/** Tells Babele which of our fields hold words. Its own mapping has names, embedded items, pages and table results. */
export function babele(): void {
  Hooks.on("babele.init", (module) =>
    module.registerMapping({
      Item: systemFields("description", "gift", "giftText"),
      Actor: { description: "system.story", ...systemFields("race", "training", "goal", "threats", "notes") },
      JournalEntry: {
        clock: `${ADVENTURE}clock.name`,
        people: adventureActors("people"),
        foes: adventureActors("foes"),
      },
    }),
  );
}
