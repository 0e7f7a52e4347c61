import * as v from "valibot";
import { LIMITS, list, oneOf, optionalText, optionsOf, quote, requiredText } from "../input.ts";
import { refuse } from "../refusal.ts";
import { ROLES, type Adventurer } from "./adventurer.ts";

export const SKILL_LIST = v.object({
  groups: v.array(v.object({ id: v.string(), name: v.string(), wound: v.string() })),
  skills: v.array(v.object({ id: v.string(), name: v.string(), group: v.string(), role: v.picklist(ROLES) })),
});

/** Groups and skills without levels: the world's defaults, or one character's while they are being edited. */
export type SkillList = v.InferOutput<typeof SKILL_LIST>;
export type ListedSkill = SkillList["skills"][number];

/** A skill that a character has. `origin` is its id in the list that it came from. */
export type OwnSkill = ListedSkill & { origin: string };

/** A character's new list, with their own ids for the skills that they keep, and the ids of those to delete. */
export type Arrangement = SkillList & { remove: readonly string[] };

function repeatedId(things: readonly { id: string }[]): string | undefined {
  return things.map(({ id }) => id).find((id, index, ids) => ids.indexOf(id) < index);
}

/** Checks a list as a macro or the editor gives it. A skill without an id gets one from `newId`. */
export function readSkillList(given: SkillList, newId: () => string): SkillList {
  const name = (value: unknown, field: string): string => requiredText(value, field, LIMITS.name);
  // A list that is left out must not read as an empty one, which would wipe what is there.
  const all = <Member>(members: Member[] | undefined, field: string): readonly Member[] =>
    list(members ?? refuse("notList", { field, value: quote(members) }), field);
  const groups = all(optionsOf(given).groups, "group")
    .map(optionsOf)
    .map((group) => {
      return { id: name(group.id, "group"), name: name(group.name, "group"), wound: name(group.wound, "woundName") };
    });
  const repeated = repeatedId(groups);
  if (repeated) refuse("duplicateGroup", { group: repeated });
  const seen = new Set<string>();
  const skills = all(optionsOf(given).skills, "skills")
    .map(optionsOf)
    .map((skill) => {
      const role = oneOf(skill.role ?? "ordinary", "role", ROLES);
      const group = role === "wealth" ? "" : (skill.group ?? "");
      const id = optionalText(skill.id, "skill", LIMITS.name) ?? newId();
      const made = { id, name: name(skill.name, "skill"), group, role };
      if (seen.has(made.name.toLowerCase())) refuse("duplicateSkill", { skill: made.name });
      if (role !== "wealth" && !groups.some((each) => each.id === group)) refuse("ungrouped", { skill: made.name });
      seen.add(made.name.toLowerCase());
      return made;
    });
  const twin = repeatedId(skills);
  return twin ? refuse("duplicateSkillId", { value: twin }) : { groups, skills };
}

/** Gives each listed skill the id of the character's skill that it already is: by that id, by where it came from, or by name. */
function matched(
  skills: readonly ListedSkill[],
  items: readonly OwnSkill[],
): { skills: ListedSkill[]; others: OwnSkill[] } {
  const others = new Set(items);
  const ids = new Map<ListedSkill, string>();
  const tests: ((skill: ListedSkill, item: OwnSkill) => boolean)[] = [
    (skill, item) => item.id === skill.id,
    (skill, item) => item.origin === skill.id,
    (skill, item) => item.name.toLowerCase() === skill.name.toLowerCase(),
  ];
  for (const test of tests) {
    for (const skill of skills.filter((each) => !ids.has(each))) {
      const item = [...others].find((each) => test(skill, each));
      if (item && others.delete(item)) ids.set(skill, item.id);
    }
  }
  return { skills: skills.map((skill) => ({ ...skill, id: ids.get(skill) ?? skill.id })), others: [...others] };
}

function clash(skills: readonly ListedSkill[], unlisted: readonly OwnSkill[]): OwnSkill | undefined {
  return unlisted.find((item) => skills.some(({ name }) => name.toLowerCase() === item.name.toLowerCase()));
}

export function arrangement(
  adventurer: Adventurer,
  own: readonly OwnSkill[],
  wanted: SkillList,
  remove: readonly string[],
): Arrangement {
  const { name, groups, wounds } = adventurer;
  const dropped = groups.find(
    ({ id }) => wounds.some(({ group }) => group === id) && !wanted.groups.some((kept) => kept.id === id),
  );
  if (dropped) refuse("groupWounded", { name, group: dropped.name });
  const stays = ({ id }: ListedSkill): boolean => !remove.includes(id);
  const { skills, others } = matched(wanted.skills.filter(stays), own.filter(stays));
  const taken = clash(skills, others);
  return taken ? refuse("duplicateSkill", { skill: taken.name }) : { groups: wanted.groups, skills, remove };
}

/** A character's list once it follows the world's. Their other skills stay, unless `prune`. */
export function defaultArrangement(
  adventurer: Adventurer,
  own: readonly OwnSkill[],
  defaults: SkillList,
  prune: boolean,
): Arrangement {
  const { skills: listed, others } = matched(defaults.skills, own);
  const kept = prune ? [] : others;
  const taken = clash(listed, kept);
  if (taken) refuse("skillClash", { name: adventurer.name, skill: taken.name });
  // The world's list gives special uses, but takes none away.
  const skills = listed.map((skill) => {
    const role = skill.role === "ordinary" ? (own.find(({ id }) => id === skill.id)?.role ?? skill.role) : skill.role;
    return { ...skill, role, group: role === "wealth" ? "" : skill.group };
  });
  const inUse = new Set([...kept, ...adventurer.wounds].map(({ group }) => group));
  const ownGroups = adventurer.groups.filter(
    ({ id }) => inUse.has(id) && !defaults.groups.some((group) => group.id === id),
  );
  return { groups: [...defaults.groups, ...ownGroups], skills, remove: prune ? others.map(({ id }) => id) : [] };
}
