import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { quote } from "../../../rules/input.ts";
import { flagOption, parseOptions, type Given } from "../../../rules/options.ts";
import { defaultArrangement } from "../../../rules/range/skill-lists.ts";
import { refuse } from "../../../rules/refusal.ts";
import { findAdventurer } from "../data/actors.ts";
import { defaultSkills } from "../data/skill-list.ts";
import { requireKnownList, saveArrangement } from "./support/skills.ts";

const OPTIONS = v.object({ prune: flagOption("prune") });

/** Adds, renames and moves skills to match the world's list. A character's own skills stay, and so do all levels. */
export const applyDefaultSkills = command(
  async (wanted: readonly ActorLike[], given?: Given<typeof OPTIONS>): Promise<void> => {
    requireGM();
    requireKnownList();
    const { prune = false } = parseOptions(OPTIONS, given);
    const actors = Array.isArray(wanted)
      ? wanted.map(findAdventurer)
      : refuse("notList", { field: "characters", value: quote(wanted) });
    const defaults = defaultSkills();
    // All are worked out first, so that a refusal for one changes none.
    const plans = actors.map(
      (actor) => [actor, defaultArrangement(actor.system.now, actor.system.now.skills, defaults, prune)] as const,
    );
    for (const [actor, plan] of plans) await saveArrangement(actor, plan);
  },
);
