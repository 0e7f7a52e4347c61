import { renamedSkills, type ReadyMadeData } from "../../../core/data/ready-made.ts";
import { worldName } from "../../../core/platform/world-names.ts";
import { sameName } from "../../../rules/names.ts";
import type { Trait } from "../../../rules/worldlines/kinds.ts";
import { starterGauges } from "./starter-values.ts";

const NAMED_SKILLS: Partial<Record<Trait, string[]>> = {
  combat: ["weapons", "handToHand", "athletics", "evasion", "spirit"],
  wisdom: ["awareness", "stealth", "bushcraft", "insight", "investigation"],
  charisma: ["intimidation", "persuasion", "deception", "leadership", "performance"],
};

/** The fifteen skills that every worldliner has. Intellect's specialties are each player's own. */
export function namedSkillData(): Item.CreateData[] {
  return Object.entries(NAMED_SKILLS)
    .flatMap(([trait, ids]) =>
      ids.map((id) => ({
        name: worldName(`Skill.${id}`),
        type: "expertise" as const,
        system: { trait: trait as Trait, origin: id },
      })),
    )
    .map((data, index) => ({ ...data, sort: (index + 1) * 1000 }));
}

function shownNames(): Map<string, string> {
  return new Map(Object.values(NAMED_SKILLS).flatMap((ids) => ids.map((id) => [id, worldName(`Skill.${id}`)])));
}

/** Whether a skill is one of the fifteen. One that was stored without an `origin` is known by its name. */
export function isNamedSkill({ name, system }: Item.OfType<"expertise">): boolean {
  return [...shownNames()].some(([id, shown]) => (system.origin ? id === system.origin : sameName(shown, name)));
}

/** Gives a ready-made worldliner's fifteen skills their names in the world's language, and it the starter values. */
export function nameWorldliner({ system, items }: ReadyMadeData): ReadyMadeData {
  return { system: { ...system, ...starterGauges() }, items: renamedSkills(items, "expertise", shownNames()) };
}
