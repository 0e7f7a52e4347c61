import { renamedSkills, type ReadyMadeData } from "../../../core/data/ready-made.ts";
import { repeatedName } from "../../../rules/names.ts";
import type { Group } from "../../../rules/range/adventurer.ts";
import { defaultSkills } from "./skill-list.ts";

/** Gives a ready-made adventurer's skills and groups the names that the world's list has for their ids. */
export function nameAdventurer({ system, items }: ReadyMadeData): ReadyMadeData {
  const world = defaultSkills();
  const own: Group[] = Reflect.get(system, "groups");
  const groups = own.map((group) => world.groups.find(({ id }) => id === group.id) ?? group);
  return {
    system: { ...system, groups: repeatedName(groups) ? own : groups },
    items: renamedSkills(items, "skill", new Map(world.skills.map(({ id, name }) => [id, name]))),
  };
}
