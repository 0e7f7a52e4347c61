import { findByName, quote } from "../input.ts";
import { refuse } from "../refusal.ts";
import type { Adventurer, Group, Mark, Skill } from "./adventurer.ts";

// Finding what a macro or a dialog names on an adventurer, by id or by name.

export function findSkill(adventurer: Adventurer, wanted: unknown): Skill {
  return (
    findByName(adventurer.skills, wanted) ?? refuse("unknownSkill", { name: adventurer.name, skill: quote(wanted) })
  );
}

export function findItem<T extends { id: string; name: string }>(owner: Adventurer, items: T[], wanted: unknown): T {
  return findByName(items, wanted) ?? refuse("unknownItem", { name: owner.name, item: quote(wanted) });
}

export function findExperience(adventurer: Adventurer, wanted: true | string): Mark {
  if (typeof wanted !== "string" && wanted !== true) refuse("notFlag", { field: "experience", value: quote(wanted) });
  if (wanted === true) return adventurer.experience[0] ?? refuse("noExperience", { name: adventurer.name });
  return adventurer.experience.find(({ id }) => id === wanted) ?? refuse("spentExperience", { name: adventurer.name });
}

export function findGroup(adventurer: Adventurer, wanted: unknown): Group {
  return (
    findByName(adventurer.groups, wanted) ?? refuse("unknownGroup", { name: adventurer.name, group: quote(wanted) })
  );
}
