import { renamedSkills, type ReadyMadeData } from "../../../core/data/ready-made.ts";
import { repeatedName, sameName } from "../../../rules/names.ts";
import type { Group } from "../../../rules/range/adventurer.ts";
import { defaultSkills, skillData } from "./skill-list.ts";

/** Gives a ready-made adventurer the names that the world's list has for its ids, and the groups and skills that it lacks. */
export function nameAdventurer({ system, items }: ReadyMadeData): ReadyMadeData {
  const world = defaultSkills();
  const own: Group[] = Reflect.get(system, "groups");
  const others = own.filter(({ id }) => !world.groups.some((group) => group.id === id));
  const groups = repeatedName([...world.groups, ...others]) ? own : [...world.groups, ...others];
  const renamed = renamedSkills(items, "skill", new Map(world.skills.map(({ id, name }) => [id, name])));
  const skills = renamed.filter(({ type }) => type === "skill");
  const added = world.skills
    .filter(
      ({ id, name }) => !skills.some((own) => Reflect.get(own.system, "origin") === id || sameName(own.name, name)),
    )
    .map(
      (skill, index) => ({ ...skillData(skill, skills.length + index), _id: foundry.utils.randomID() }) as Item.Source,
    );
  return { system: { ...system, groups }, items: [...renamed, ...added] };
}
