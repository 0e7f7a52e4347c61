import { t } from "../../../core/platform/language.ts";
import type { Trait } from "../../../rules/worldlines/kinds.ts";

const NAMED_SKILLS: Partial<Record<Trait, string[]>> = {
  combat: ["weapons", "handToHand", "athletics", "evasion", "spirit"],
  wisdom: ["awareness", "stealth", "bushcraft", "insight", "investigation"],
  charisma: ["intimidation", "persuasion", "deception", "leadership", "performance"],
};

/** The fifteen skills that every worldliner has. Intellect's specialties are each player's own. */
export function namedSkillData(): Item.CreateData[] {
  return Object.entries(NAMED_SKILLS)
    .flatMap(([trait, ids]) =>
      ids.map((id) => ({ name: t(`Skill.${id}`), type: "expertise" as const, system: { trait: trait as Trait } })),
    )
    .map((data, index) => ({ ...data, sort: (index + 1) * 1000 }));
}
