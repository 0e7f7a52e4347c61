import { command } from "../../commands/run.ts";
import { actorsOf, type AdventurerActor } from "../../data/actors.ts";
import { defaultSkills, type ListedSkill, type SkillList } from "../../data/skill-list.ts";
import { t } from "../../platform/language.ts";
import { refuse } from "../../rules/refusal.ts";
import { present, type Button } from "../apps/widgets.ts";
import { tool } from "../cards/tools.ts";
import { check, namedOptions, select, text, type Cell } from "../forms/fields.ts";
import { openForm, type Form, type Section, type Values } from "../forms/form-window.ts";
import { openSheet } from "../sheets/open.ts";

/** Swaps a thing with the nearest one before it that is of its kind. */
function moveUp<T extends { id: string }>(things: T[], id: string, alike: (a: T, b: T) => boolean): void {
  const from = things.findIndex((thing) => thing.id === id);
  const moved = things[from];
  const to = moved ? things.findLastIndex((thing, index) => index < from && alike(thing, moved)) : -1;
  if (moved && to >= 0) things.splice(to, 0, ...things.splice(from, 1));
}

/** A working copy of a list of groups and skills. Nothing is saved until the form is. */
class SkillEditor {
  readonly list: SkillList;
  readonly removed: string[] = [];
  readonly #actor?: AdventurerActor;

  constructor({ groups, skills }: SkillList, actor?: AdventurerActor) {
    this.list = {
      groups: groups.map((group) => ({ ...group })),
      skills: skills.map(({ id, name, group, role }) => ({ id, name, group, role })),
    };
    this.#actor = actor;
  }

  /** Takes in what was typed, and gives new rows their starting values. */
  sync(values: Values): SkillList {
    const tie = <Key extends string>(thing: Record<Key | "id", string>, key: Key): void => {
      const name = `${thing.id}-${key}`;
      if (values.get(name) === undefined) values.set(name, thing[key]);
      else thing[key] = values.text(name);
    };
    for (const group of this.list.groups) (["name", "wound"] as const).forEach((key) => tie(group, key));
    for (const skill of this.list.skills) (["name", "group"] as const).forEach((key) => tie(skill, key));
    return this.list;
  }

  #skillRow({ id, name, role }: ListedSkill): Cell[] {
    return present<Cell>(
      text(`${id}-name`, t("Skills.skillName"), { bare: true, placeholder: t("Skills.skillName") }),
      role !== "wealth" &&
        select(`${id}-group`, t("Skills.groupOf", { name }), namedOptions(this.list.groups), { bare: true }),
      this.#actor?.items.has(id) && tool("details", t("Skills.details", { name }), "fa-pen", id),
      role !== "wealth" && tool("raiseSkill", t("Skills.raise", { name }), "fa-arrow-up", id),
      tool("removeSkill", t("Skills.remove", { name }), "fa-trash", id),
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
          text(`${id}-name`, t("Skills.groupName")),
          text(`${id}-wound`, t("Field.woundName")),
          tool("raiseGroup", t("Skills.raise", { name }), "fa-arrow-up", id),
          tool("removeGroup", t("Skills.remove", { name }), "fa-trash", id),
        ],
        ...skills
          .filter((skill) => skill.role !== "wealth" && skill.group === id)
          .map((skill) => this.#skillRow(skill)),
        add("addSkill", t("Skills.addSkill"), id),
      ],
    }));
    const loose = skills.filter((skill) => skill.role === "wealth" || !groups.some(({ id }) => id === skill.group));
    return [
      ...grouped,
      { legend: t("Sheet.ungrouped"), rows: loose.map((skill) => this.#skillRow(skill)) },
      { rows: [add("addGroup", t("Skills.addGroup"))] },
    ];
  }

  actions(): Form["actions"] {
    const { list } = this;
    return {
      addSkill: (_values, group) =>
        list.skills.push({ id: foundry.utils.randomID(), name: "", group, role: "ordinary" }),
      addGroup: () => list.groups.push({ id: foundry.utils.randomID(), name: "", wound: t("Wound.title") }),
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

export function openSkills(actor: AdventurerActor): Promise<void> {
  const editor = new SkillEditor(actor.system.now, actor);
  return openForm({
    id: `skills-${actor.uuid}`,
    title: t("Skills.title", { name: actor.name }),
    width: 520,
    actions: editor.actions(),
    view(values) {
      editor.sync(values);
      return { sections: editor.sections(), submit: t("Common.save") };
    },
    submit: (values) => command("arrangeSkills")(actor, editor.sync(values), { remove: editor.removed }),
  });
}

export function openDefaultSkills(): Promise<void> {
  const editor = new SkillEditor(defaultSkills());
  return openForm({
    id: "default-skills",
    title: t("Setting.defaultSkills.name"),
    width: 520,
    actions: editor.actions(),
    view(values) {
      editor.sync(values);
      const applying = present(
        check("apply", t("Skills.apply"), { hint: t("Skills.applyHint") }),
        values.ticked("apply") && check("prune", t("Skills.prune")),
      );
      return { sections: [...editor.sections(), { rows: applying }], submit: t("Common.save") };
    },
    async submit(values) {
      await command("saveDefaultSkills")(editor.sync(values));
      // An unlinked token inherits its skills from its actor.
      const actors = actorsOf("adventurer").filter((actor) => !actor.isToken);
      if (values.ticked("apply")) await command("applyDefaultSkills")(actors, { prune: values.ticked("prune") });
    },
  });
}
