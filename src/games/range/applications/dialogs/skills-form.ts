import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import { actorsOf } from "../../../../core/data/actors.ts";
import { t } from "../../../../core/platform/language.ts";
import { applyDefaultSkills } from "../../commands/apply-default-skills.ts";
import { editSkills } from "../../commands/arrange-skills.ts";
import { saveDefaultSkills } from "../../commands/save-default-skills.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { builtInSkills, defaultSkills } from "../../data/skill-list.ts";
import { SkillEditor } from "./skill-editor.ts";

export function openSkills(actor: AdventurerActor): Promise<void> {
  const editor = new SkillEditor(() => actor.system.now, actor);
  return openForm({
    id: `skills-${actor.uuid}`,
    title: t("Skills.title", { name: actor.name }),
    width: 520,
    actions: editor.actions(),
    partial: "ff-skill-editor",
    view: (values) => editor.facts(values),
    submit: (values) => editSkills(actor, editor.sync(values), editor.removed),
  });
}

export function openDefaultSkills(): Promise<void> {
  const editor = new SkillEditor(defaultSkills);
  return openForm({
    id: "default-skills",
    title: t("Setting.defaultSkills.name"),
    width: 520,
    actions: { ...editor.actions(), builtIn: (values) => editor.replace(builtInSkills(), values) },
    partial: "ff-skill-editor",
    view: (values) => ({ ...editor.facts(values), defaults: { applies: values.ticked("apply") } }),
    async submit(values) {
      await saveDefaultSkills(editor.sync(values));
      // An unlinked token inherits its skills from its actor.
      const actors = actorsOf("adventurer").filter((actor) => !actor.isToken);
      if (values.ticked("apply")) await applyDefaultSkills(actors, { prune: values.ticked("prune") });
    },
  });
}
