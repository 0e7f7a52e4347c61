import {
  changeUnrecorded,
  type WantedChanges,
  type WantedField,
} from "../../../../core/commands/support/item-changes.ts";
import { requireKnownFormat } from "../../../../core/data/format.ts";
import { itemsOf } from "../../../../core/data/items.ts";
import { t } from "../../../../core/platform/language.ts";
import { SYSTEM_ID } from "../../../../core/platform/system.ts";
import { FORMAT } from "../../../../rules/ledger/entry.ts";
import type { Arrangement } from "../../../../rules/range/skill-lists.ts";
import { refuse } from "../../../../rules/refusal.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { skillData } from "../../data/skill-list.ts";

/** What makes the actor's groups and skills those listed. Skills are matched by item id, so levels and History stay. */
export function arrangementChanges(actor: AdventurerActor, { groups, skills, remove }: Arrangement): WantedChanges {
  itemsOf(actor, "skill").forEach(requireKnownFormat);
  const own = actor.system.now.skills.map(({ id }) => id);
  const isInOrder = String(own.filter((id) => !remove.includes(id))) === String(skills.map(({ id }) => id));
  const fields = skills.flatMap(({ id: item, name, group, role }, index): WantedField[] => {
    if (!actor.items.has(item)) return [];
    const shown = groups.find(({ id }) => id === group)?.name;
    return [
      { item, path: "name", to: name },
      { item, path: "system.group", to: group, shown },
      { item, path: "system.role", to: role },
      ...(isInOrder ? [] : [{ item, path: "sort", to: (index + 1) * 1000 }]),
    ];
  });
  return {
    add: skills.flatMap((skill, index) => (actor.items.has(skill.id) ? [] : [skillData(skill, index)])),
    remove: own.filter((id) => remove.includes(id)),
    fields: [{ path: "system.groups", to: groups, label: "Skills.groups" }, ...fields],
  };
}

/** Saves an arrangement without a row in History. */
export function saveArrangement(actor: AdventurerActor, arranged: Arrangement): Promise<void> {
  return changeUnrecorded(actor, arrangementChanges(actor, arranged));
}

/** Refuses to touch a world's list that a newer version saved. */
export function requireKnownList(): void {
  const [, format] = /"format":\s*(\d+)/.exec(game.settings.get(SYSTEM_ID, "defaultSkills")) ?? [];
  if (Number(format) > FORMAT) refuse("newerFormat", { name: t("Setting.defaultSkills.name") });
}
