import { addToEncounter } from "../../../../core/commands/add-to-fight.ts";
import { command } from "../../../../core/commands/support/command.ts";
import { requireGM } from "../../../../core/commands/support/permissions.ts";
import { findCombat } from "../../../../core/data/combats.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { LIMITS, oneOf, readNumber, requiredText } from "../../../../rules/input.ts";
import { TRAITS } from "../../../../rules/worldlines/kinds.ts";
import { DICE } from "../../../../rules/worldlines/pool.ts";

/** Creates an NPC with one die for every Trait and the starter values, and adds it to the encounter. */
export const addNpc = command(async (where: CombatLike, wanted: string, sides: number | string): Promise<void> => {
  requireGM();
  const combat = findCombat(where);
  const name = requiredText(wanted, "name", LIMITS.name);
  const die = oneOf(typeof sides === "string" ? (readNumber(sides)?.value ?? sides) : sides, "die", DICE);
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, die]));
  const npc = await getDocumentClass("Actor").create({
    name,
    type: "worldliner",
    system: { npc: true, traits },
  });
  if (npc) await addToEncounter([npc], combat);
});
