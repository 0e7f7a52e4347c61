import * as v from "valibot";
import { LIMITS, list, oneOf, optionalText, optionsOf, quote, requiredText } from "../input.ts";
import { groupByName, repeatedName } from "../names.ts";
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
export type OwnSkill = ListedSkill & { origin?: string };

/** A character's new list, with their own ids for the skills that they keep, and the ids of those to delete. */
export type Arrangement = SkillList & { remove: readonly string[] };

function repeatedId(things: readonly { id: string }[]): string | undefined {
  const seen = new Set<string>();
  return things.find(({ id }) => seen.has(id) || !seen.add(id))?.id;
}

function requireDistinct(groups: SkillList["groups"]): void {
  const group = repeatedName(groups);
  if (group) refuse("duplicateGroupName", { group });
}

/** Refuses a list that grows past the limit. One that is past it already may stay so. */
function requireRoom(count: number, before: number, field: string): void {
  if (count > Math.max(before, LIMITS.list)) refuse("tooMany", { field, max: LIMITS.list });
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
  requireDistinct(groups);
  const skills = all(optionsOf(given).skills, "skills")
    .map(optionsOf)
    .map((skill) => {
      const role = oneOf(skill.role ?? "ordinary", "role", ROLES);
      const group = role === "wealth" ? "" : (skill.group ?? "");
      const id = optionalText(skill.id, "skill", LIMITS.name) ?? newId();
      const made = { id, name: name(skill.name, "skill"), group, role };
      if (role !== "wealth" && !groups.some((each) => each.id === group)) refuse("ungrouped", { skill: made.name });
      return made;
    });
  const namesake = repeatedName(skills);
  if (namesake) refuse("duplicateSkill", { skill: namesake });
  const twin = repeatedId(skills);
  return twin ? refuse("duplicateSkillId", { value: twin }) : { groups, skills };
}

/** Each listed skill, with the character's skills of the same name. */
function namesakes(skills: readonly ListedSkill[], items: readonly OwnSkill[]): [ListedSkill, OwnSkill[]][] {
  const own = new Set<ListedSkill>(items);
  return groupByName([...skills, ...items]).flatMap((group) => {
    const same = group.filter((each) => own.has(each));
    return group.filter((each) => !own.has(each)).map((skill): [ListedSkill, OwnSkill[]] => [skill, same]);
  });
}

/** Gives each listed skill the id of the character's skill that it already is: by that id, by where it came from, or by name. */
function matched(
  skills: readonly ListedSkill[],
  items: readonly OwnSkill[],
): { skills: ListedSkill[]; others: OwnSkill[] } {
  const others = new Set(items);
  const ids = new Map<ListedSkill, string>();
  const match = (skill: ListedSkill, candidates: readonly OwnSkill[] = []): void => {
    const item = ids.has(skill) ? undefined : candidates.find((each) => others.has(each));
    if (item && others.delete(item)) ids.set(skill, item.id);
  };
  for (const key of ["id", "origin"] as const) {
    const filed = new Map<string | undefined, OwnSkill[]>(items.map((item) => [item[key], []]));
    for (const item of items) filed.get(item[key])?.push(item);
    for (const skill of skills) match(skill, filed.get(skill.id));
  }
  for (const [skill, same] of namesakes(skills, items)) match(skill, same);
  return { skills: skills.map((skill) => ({ ...skill, id: ids.get(skill) ?? skill.id })), others: [...others] };
}

function clash(skills: readonly ListedSkill[], unlisted: readonly OwnSkill[]): OwnSkill | undefined {
  return namesakes(skills, unlisted).flatMap(([, same]) => same)[0];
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
  requireRoom(skills.length + others.length, own.length, "skills");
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
  const groups = [...defaults.groups, ...ownGroups];
  requireRoom(skills.length + kept.length, own.length, "skills");
  requireRoom(groups.length, adventurer.groups.length, "group");
  if (!repeatedName(adventurer.groups) && !repeatedName(defaults.groups)) requireDistinct(groups);
  return { groups, skills, remove: prune ? others.map(({ id }) => id) : [] };
}
