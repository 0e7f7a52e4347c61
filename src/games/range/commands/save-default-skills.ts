import { command } from "../../../core/commands/support/command.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { SYSTEM_ID } from "../../../core/platform/system.ts";
import { FORMAT } from "../../../rules/ledger/entry.ts";
import { readSkillList, type SkillList } from "../../../rules/range/skill-lists.ts";
import { requireKnownList } from "./support/skills.ts";

/** Sets the list that new adventurers start with. */
export const saveDefaultSkills = command(async (skills: SkillList): Promise<void> => {
  requireGM();
  requireKnownList();
  const checked = readSkillList(skills, foundry.utils.randomID);
  await game.settings.set(SYSTEM_ID, "defaultSkills", JSON.stringify({ format: FORMAT, ...checked }));
});
