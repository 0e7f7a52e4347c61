import { worldName } from "../../../core/platform/world-names.ts";
import { SYSTEM_ID } from "../../../core/platform/system.ts";
import { parseStored } from "../../../rules/json.ts";
import { ROLES } from "../../../rules/range/adventurer.ts";
import { SKILL_LIST, type ListedSkill, type SkillList } from "../../../rules/range/skill-lists.ts";

const STARTING_WEALTH = 2;

const BUILT_IN = {
  physical: ["melee", "ranged", "athletics", "stealth", "endurance"],
  mental: ["magic", "lore", "perception", "survival", "firstAid"],
  social: ["persuasion", "deception", "intimidation", "insight", "performance"],
};

export function builtInSkills(): SkillList {
  const skill = (id: string, group: string): ListedSkill => {
    return { id, name: worldName(`Skill.${id}`), group, role: ROLES.find((role) => role === id) ?? "ordinary" };
  };
  return {
    groups: Object.keys(BUILT_IN).map((id) => ({
      id,
      name: worldName(`Group.${id}.name`),
      wound: worldName(`Group.${id}.wound`),
    })),
    skills: [
      ...Object.entries(BUILT_IN).flatMap(([group, ids]) => ids.map((id) => skill(id, group))),
      skill("wealth", ""),
    ],
  };
}

/** The list that a new adventurer starts with. */
export function defaultSkills(): SkillList {
  const stored = game.settings.get(SYSTEM_ID, "defaultSkills");
  return parseStored(SKILL_LIST, stored) ?? builtInSkills();
}

export function skillData({ id, name, group, role }: ListedSkill, index: number): Item.CreateData {
  const level = role === "wealth" ? STARTING_WEALTH : 0;
  return { name, type: "skill", sort: (index + 1) * 1000, system: { group, role, level, origin: id } };
}
