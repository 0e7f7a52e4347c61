import { namedOptions, optionsFor, type Option } from "../../../../core/applications/dialogs/fields.ts";
import { Focus, type Form } from "../../../../core/applications/dialogs/form.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { openSheet } from "../../../../core/applications/sheets/open.ts";
import { t } from "../../../../core/platform/language.ts";
import { LIMITS, oneOf } from "../../../../rules/input.ts";
import type { ListedSkill, SkillList } from "../../../../rules/range/skill-lists.ts";
import { refuse } from "../../../../rules/refusal.ts";
import type { AdventurerActor } from "../../data/actors.ts";

const SPECIAL = ["wealth", "firstAid"] as const;

type Row<Key extends string> = Record<NoInfer<Key> | "id", string>;

function isInGroup({ role, group }: ListedSkill, id: string): boolean {
  return role !== "wealth" && group === id;
}

/** Swaps a thing with the nearest one before it that is of its kind. */
function moveUp<T extends { id: string }>(things: T[], id: string, alike: (a: T, b: T) => boolean): void {
  const from = things.findIndex((thing) => thing.id === id);
  const moved = things[from];
  const to = moved ? things.findLastIndex((thing, index) => index < from && alike(thing, moved)) : -1;
  if (moved && to >= 0) things.splice(to, 0, ...things.splice(from, 1));
}

/** Adds what has appeared in the saved list since it was last seen, and drops what has gone from it. */
function follow<T extends { id: string }>(mine: T[], saved: readonly T[], seen: readonly T[]): T[] {
  const isIn = (things: readonly T[], { id }: T): boolean => things.some((thing) => thing.id === id);
  return [
    ...mine.filter((thing) => isIn(saved, thing) || !isIn(seen, thing)),
    ...saved.filter((thing) => !isIn(seen, thing) && !isIn(mine, thing)).map((thing) => ({ ...thing })),
  ];
}

/** Gives each row what its fields hold. A field that was left alone takes any change that has been saved since. */
function tie<Key extends string>(
  values: Values,
  keys: Key[],
  mine: Row<Key>[],
  saved: readonly Row<Key>[],
  seen: readonly Row<Key>[],
): void {
  for (const row of mine) {
    const [now, before] = [saved, seen].map((rows) => rows.find(({ id }) => id === row.id));
    for (const key of keys) {
      const name = `${row.id}-${key}`;
      if (values.get(name) === undefined || now?.[key] !== before?.[key]) values.suggest({ [name]: (now ?? row)[key] });
      row[key] = values.text(name);
    }
  }
}

/** What the partial `ff-skill-editor` draws. */
type EditorFacts = {
  groups: (SkillList["groups"][number] & { skills: ListedSkill[] })[];
  /** The skills in no group. */
  loose: ListedSkill[];
  options: Option[];
  /** The special roles that no skill has. */
  missing: Option[];
};

/** A working copy of a list of groups and skills. Nothing is saved until the form is, and then only what was edited. */
export class SkillEditor {
  readonly list: SkillList = { groups: [], skills: [] };
  readonly removed: string[] = [];
  readonly #saved: () => SkillList;
  readonly #actor?: AdventurerActor;
  #seen: SkillList = { groups: [], skills: [] };

  constructor(saved: () => SkillList, actor?: AdventurerActor) {
    this.#saved = saved;
    this.#actor = actor;
  }

  /** Takes in what was typed here, and for everything else what is saved now. */
  sync(values: Values): SkillList {
    const { list } = this;
    const seen = this.#seen;
    const saved = this.#saved();
    this.#seen = saved;
    // A save that was cut off may have made items of some new rows.
    const made = this.#actor?.system.now.skills.map(({ origin }) => origin) ?? [];
    list.groups = follow(list.groups, saved.groups, seen.groups);
    list.skills = follow(list.skills, saved.skills, seen.skills).filter(
      ({ id }) => !made.includes(id) || this.#actor?.items.has(id),
    );
    tie(values, ["name", "wound"], list.groups, saved.groups, seen.groups);
    tie(values, ["name", "group"], list.skills, saved.skills, seen.skills);
    for (const skill of list.skills) skill.role = saved.skills.find(({ id }) => id === skill.id)?.role ?? skill.role;
    return list;
  }

  /** Starts again from another list. */
  replace(list: SkillList, values: Values): void {
    Object.assign(this.list, list);
    for (const row of [...list.groups, ...list.skills])
      for (const [key, value] of Object.entries(row)) values.set(`${row.id}-${key}`, value);
  }

  /** Takes in what was typed first. */
  facts(values: Values): EditorFacts {
    const { groups } = this.sync(values);
    const skills = this.list.skills.map((skill) => ({ ...skill, isSaved: this.#actor?.items.has(skill.id) }));

    return {
      groups: groups.map((group) => ({ ...group, skills: skills.filter((skill) => isInGroup(skill, group.id)) })),
      loose: skills.filter((skill) => !groups.some(({ id }) => isInGroup(skill, id))),
      options: namedOptions(groups),
      missing: optionsFor(
        "Skill",
        SPECIAL.filter((role) => !skills.some((skill) => skill.role === role)),
      ),
    };
  }

  actions(): Form["actions"] {
    const { list } = this;
    const add = <Fields>(things: (Fields & { id: string })[], fields: Fields): Focus => {
      if (things.length >= LIMITS.list)
        refuse("tooMany", { field: "role" in Object(fields) ? "skills" : "group", max: LIMITS.list });
      const id = foundry.utils.randomID();
      things.push({ ...fields, id });
      return new Focus(`${id}-name`);
    };
    return {
      addSkill: (_values, group) => add<Omit<ListedSkill, "id">>(list.skills, { name: "", group, role: "ordinary" }),
      addRole(_values, wanted) {
        const role = oneOf(wanted, "role", SPECIAL);
        const group = role === "wealth" ? "" : (list.groups[0]?.id ?? "");
        return add<Omit<ListedSkill, "id">>(list.skills, { name: t(`Skill.${role}`), group, role });
      },
      addGroup: () => add(list.groups, { name: "", wound: t("Wound.title") }),
      raiseSkill: (_values, id) => moveUp(list.skills, id, (a, b) => a.group === b.group),
      raiseGroup: (_values, id) => moveUp(list.groups, id, () => true),
      details: (_values, id) => openSheet(this.#actor?.items.get(id)),
      removeSkill: (_values, id) => {
        list.skills = list.skills.filter((skill) => skill.id !== id);
        this.removed.push(id);
      },
      removeGroup(_values, id) {
        const skill = list.skills.find((each) => isInGroup(each, id));
        if (skill) refuse("groupInUse", { skill: skill.name });
        list.groups = list.groups.filter((group) => group.id !== id);
      },
    };
  }
}
