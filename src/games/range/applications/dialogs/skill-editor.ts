import { iconButton } from "../../../../core/applications/buttons.ts";
import { namedOptions, select, textInput, type Cell } from "../../../../core/applications/dialogs/fields.ts";
import { Focus, type Form, type Section } from "../../../../core/applications/dialogs/form.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { openSheet } from "../../../../core/applications/sheets/open.ts";
import { itemsOf } from "../../../../core/data/items.ts";
import { t } from "../../../../core/platform/language.ts";
import { compact, type Button } from "../../../../core/views/widgets.ts";
import { LIMITS, oneOf } from "../../../../rules/input.ts";
import type { ListedSkill, SkillList } from "../../../../rules/range/skill-lists.ts";
import { refuse } from "../../../../rules/refusal.ts";
import type { AdventurerActor } from "../../data/actors.ts";

const SPECIAL = ["wealth", "firstAid"] as const;

type Row<Key extends string> = Record<NoInfer<Key> | "id", string>;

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
    const made = this.#actor ? itemsOf(this.#actor, "skill").map(({ system }) => system.origin) : [];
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

  #skillRow({ id, name, role }: ListedSkill): Cell[] {
    return compact<Cell>(
      textInput(`${id}-name`, t("Skills.skillName"), { bare: true, placeholder: t("Skills.skillName") }),
      role !== "wealth" &&
        select(`${id}-group`, t("Skills.groupOf", { name }), namedOptions(this.list.groups), { bare: true }),
      this.#actor?.items.has(id) && iconButton("details", t("Skills.details", { name }), "fa-pen", id),
      role !== "wealth" && iconButton("raiseSkill", t("Skills.raise", { name }), "fa-arrow-up", id),
      iconButton("removeSkill", t("Skills.remove", { name }), "fa-trash", id),
    );
  }

  sections(): Section[] {
    const { groups, skills } = this.list;
    const add = (action: string, label: string, value?: string): Button => ({
      action,
      label,
      value,
      icon: "fa-plus",
      look: "quiet",
    });
    const grouped = groups.map(({ id, name }): Section => ({
      legend: name || t("Field.group"),
      rows: [
        [
          textInput(`${id}-name`, t("Skills.groupName")),
          textInput(`${id}-wound`, t("Field.woundName")),
          iconButton("raiseGroup", t("Skills.raise", { name }), "fa-arrow-up", id),
          iconButton("removeGroup", t("Skills.remove", { name }), "fa-trash", id),
        ],
        ...skills
          .filter((skill) => skill.role !== "wealth" && skill.group === id)
          .map((skill) => this.#skillRow(skill)),
        add("addSkill", t("Skills.addSkill"), id),
      ],
    }));
    const loose = skills.filter((skill) => skill.role === "wealth" || !groups.some(({ id }) => id === skill.group));
    const missing = SPECIAL.filter((role) => !skills.some((skill) => skill.role === role));
    return [
      ...grouped,
      { legend: t("Sheet.ungrouped"), rows: loose.map((skill) => this.#skillRow(skill)) },
      {
        rows: [
          [
            add("addGroup", t("Skills.addGroup")),
            ...missing.map((role) => add("addRole", t("Skills.addRole", { name: t(`Skill.${role}`) }), role)),
          ],
        ],
      },
    ];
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
        const skill = list.skills.find(({ group, role }) => group === id && role !== "wealth");
        if (skill) refuse("groupInUse", { skill: skill.name });
        list.groups = list.groups.filter((group) => group.id !== id);
      },
    };
  }
}
