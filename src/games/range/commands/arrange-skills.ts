import * as v from "valibot";
import { editSheet } from "../../../core/commands/edit-sheet.ts";
import { command } from "../../../core/commands/support/command.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { listOption, parseOptions, type Given } from "../../../rules/options.ts";
import { arrangement, readSkillList, type SkillList } from "../../../rules/range/skill-lists.ts";
import { findAdventurer, type AdventurerActor } from "../data/actors.ts";
import { arrangementChanges, saveArrangement } from "./support/skills.ts";

const OPTIONS = v.object({
  /** The ids of the skills to delete. No other is deleted, so one added elsewhere in the meantime stays. */
  remove: listOption<string>("skills"),
});

/** Replaces a character's groups, and adds, renames and moves their skills. */
export const arrangeSkills = command(
  async (wanted: ActorLike, skills: SkillList, given?: Given<typeof OPTIONS>): Promise<void> => {
    const actor = owned(findAdventurer(wanted));
    const { remove = [] } = parseOptions(OPTIONS, given);
    const checked = readSkillList(skills, foundry.utils.randomID);
    await saveArrangement(actor, arrangement(actor.system.now, actor.system.now.skills, checked, remove));
  },
);

/** As `arrangeSkills`, with a row in History. The skill editor saves through it. */
export function editSkills(actor: AdventurerActor, skills: SkillList, remove: readonly string[]): Promise<unknown> {
  return editSheet(actor, () => {
    const checked = readSkillList(skills, foundry.utils.randomID);
    return arrangementChanges(actor, arrangement(actor.system.now, actor.system.now.skills, checked, remove));
  });
}
