import type { ActorLike, AdventurerActor } from "../../../../core/data/actors.ts";
import { requireKnownFormat } from "../../../../core/data/format.ts";
import { itemsOf } from "../../../../core/data/items.ts";
import { defaultSkills, skillData, type ListedSkill, type SkillList } from "../../data/skill-list.ts";
import { t } from "../../../../core/platform/language.ts";
import { SYSTEM_ID } from "../../../../core/platform/system.ts";
import { flag, LIMITS, list, oneOf, optionalText, optionsOf, quote, requiredText } from "../../../../rules/input.ts";
import { FORMAT } from "../../../../rules/ledger/entry.ts";
import { ROLES } from "../../../../rules/range/adventurer.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { findAdventurer, ownedAdventurer, requireGM } from "../../../../core/commands/support/permissions.ts";

function repeatedId(things: readonly { id: string }[]): string | undefined {
  return things.map(({ id }) => id).find((id, index, ids) => ids.indexOf(id) < index);
}

function checked(given: SkillList): SkillList {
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
      const id = optionalText(skill.id, "skill", LIMITS.name) ?? foundry.utils.randomID();
      const made = { id, name: name(skill.name, "skill"), group, role };
      if (seen.has(made.name.toLowerCase())) refuse("duplicateSkill", { skill: made.name });
      if (role !== "wealth" && !groups.some((each) => each.id === group)) refuse("ungrouped", { skill: made.name });
      seen.add(made.name.toLowerCase());
      return made;
    });
  const twin = repeatedId(skills);
  return twin ? refuse("duplicateSkillId", { value: twin }) : { groups, skills };
}

type Skill = Item.OfType<"skill">;

/** Gives each listed skill the id of the item that it already is: by that id, by where it came from, or by name. */
function matched(skills: readonly ListedSkill[], items: readonly Skill[]): { skills: ListedSkill[]; others: Skill[] } {
  const others = new Set(items);
  const ids = new Map<ListedSkill, string>();
  const tests: ((skill: ListedSkill, item: Skill) => boolean)[] = [
    (skill, item) => item.id === skill.id,
    (skill, item) => item.system.origin === skill.id,
    (skill, item) => item.name.toLowerCase() === skill.name.toLowerCase(),
  ];
  for (const test of tests) {
    for (const skill of skills.filter((each) => !ids.has(each))) {
      const item = [...others].find((each) => test(skill, each));
      if (item?.id && others.delete(item)) ids.set(skill, item.id);
    }
  }
  return { skills: skills.map((skill) => ({ ...skill, id: ids.get(skill) ?? skill.id })), others: [...others] };
}

function clash(skills: readonly ListedSkill[], unlisted: readonly Skill[]): Skill | undefined {
  return unlisted.find((item) => skills.some(({ name }) => name.toLowerCase() === item.name.toLowerCase()));
}

/** Makes the actor's groups and skills those listed. Skills are matched by item id, so levels and History stay. */
async function arrange(
  actor: AdventurerActor,
  { groups, skills }: SkillList,
  remove: readonly string[],
): Promise<void> {
  itemsOf(actor, "skill").forEach(requireKnownFormat);
  const updates = skills.flatMap(({ id, name, group, role }, index) =>
    actor.items.has(id) ? [{ _id: id, name, sort: (index + 1) * 1000, system: { group, role } }] : [],
  );
  const added = skills.flatMap((skill, index) => (actor.items.has(skill.id) ? [] : [skillData(skill, index)]));
  const removed = itemsOf(actor, "skill").flatMap(({ id }) => (id && remove.includes(id) ? [id] : []));
  await actor.update({ system: { groups } });
  if (removed.length) await actor.deleteEmbeddedDocuments("Item", removed);
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates);
  if (added.length) await actor.createEmbeddedDocuments("Item", added);
}

/** `remove` names the skills to delete, so that one added elsewhere in the meantime is not. */
export async function arrangeSkills(
  wanted: ActorLike,
  given: SkillList,
  options?: { remove?: string[] },
): Promise<void> {
  const actor = ownedAdventurer(wanted);
  const skillList = checked(given);
  const { groups, wounds } = actor.system.now;
  const stranded = groups.find(
    ({ id }) => wounds.some(({ group }) => group === id) && !skillList.groups.some((kept) => kept.id === id),
  );
  if (stranded) refuse("groupWounded", { name: actor.name, group: stranded.name });
  const remove = list(optionsOf(options).remove, "skills");
  const staying = itemsOf(actor, "skill").filter(({ id }) => !remove.includes(id ?? ""));
  const { skills, others } = matched(
    skillList.skills.filter(({ id }) => !remove.includes(id)),
    staying,
  );
  const taken = clash(skills, others);
  if (taken) refuse("duplicateSkill", { skill: taken.name });
  await arrange(actor, { ...skillList, skills }, remove);
}

function requireKnownList(): void {
  const [, format] = /"format":\s*(\d+)/.exec(game.settings.get(SYSTEM_ID, "defaultSkills")) ?? [];
  if (Number(format) > FORMAT) refuse("newerFormat", { name: t("Setting.defaultSkills.name") });
}

export async function saveDefaultSkills(given: SkillList): Promise<void> {
  requireGM();
  requireKnownList();
  await game.settings.set(SYSTEM_ID, "defaultSkills", JSON.stringify({ format: FORMAT, ...checked(given) }));
}

/** A character's list once it follows the world's, and the skills to delete. */
function inLine(actor: AdventurerActor, defaults: SkillList, prune: boolean): [SkillList, string[]] {
  const { skills: listed, others } = matched(defaults.skills, itemsOf(actor, "skill"));
  const kept = prune ? [] : others;
  const taken = clash(listed, kept);
  if (taken) refuse("skillClash", { name: actor.name, skill: taken.name });
  // The world's list gives special uses, but takes none away.
  const skills = listed.map((skill) => {
    const own = actor.system.now.skills.find(({ id }) => id === skill.id);
    const role = skill.role === "ordinary" && own ? own.role : skill.role;
    return { ...skill, role, group: role === "wealth" ? "" : skill.group };
  });
  const inUse = new Set([
    ...kept.map(({ system }) => system.group),
    ...actor.system.now.wounds.map(({ group }) => group),
  ]);
  const ownGroups = actor.system.groups.filter(
    ({ id }) => inUse.has(id) && !defaults.groups.some((group) => group.id === id),
  );
  return [{ groups: [...defaults.groups, ...ownGroups], skills }, prune ? others.map(({ id }) => id ?? "") : []];
}

/** Adds, renames and moves skills to match the world's list. A character's own skills stay, and so do all levels. */
export async function applyDefaultSkills(wanted: readonly ActorLike[], options?: { prune?: boolean }): Promise<void> {
  requireGM();
  requireKnownList();
  const defaults = defaultSkills();
  const prune = flag(optionsOf(options).prune, "prune");
  const actors = Array.isArray(wanted)
    ? wanted.map(findAdventurer)
    : refuse("notList", { field: "characters", value: quote(wanted) });
  // All are worked out first, so that a refusal for one changes none.
  for (const [actor, skillList, remove] of actors.map((each) => [each, ...inLine(each, defaults, prune)] as const))
    await arrange(actor, skillList, remove);
}
