import { requireKnownFormat } from "../../../../core/data/format.ts";
import { idAndName, itemsOf } from "../../../../core/data/items.ts";
import { t } from "../../../../core/platform/language.ts";
import { SYSTEM_ID } from "../../../../core/platform/system.ts";
import { FORMAT } from "../../../../rules/ledger/entry.ts";
import type { Arrangement, OwnSkill } from "../../../../rules/range/skill-lists.ts";
import { refuse } from "../../../../rules/refusal.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { skillData } from "../../data/skill-list.ts";

export function ownSkills(actor: AdventurerActor): OwnSkill[] {
  return itemsOf(actor, "skill").map((item) => {
    const { group, role, origin } = item.system;
    return { ...idAndName(item), group, role, origin };
  });
}

/** Makes the actor's groups and skills those listed. Skills are matched by item id, so levels and History stay. */
export async function saveArrangement(actor: AdventurerActor, { groups, skills, remove }: Arrangement): Promise<void> {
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

/** Refuses to touch a world's list that a newer version saved. */
export function requireKnownList(): void {
  const [, format] = /"format":\s*(\d+)/.exec(game.settings.get(SYSTEM_ID, "defaultSkills")) ?? [];
  if (Number(format) > FORMAT) refuse("newerFormat", { name: t("Setting.defaultSkills.name") });
}
