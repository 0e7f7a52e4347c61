import { helpRoll } from "../../games/range/commands/help.ts";
import { augmentCheck } from "../../games/worldlines/commands/help.ts";
import { currentHide } from "../../rules/ledger/visibility.ts";
import { refuse } from "../../rules/refusal.ts";
import { Check } from "../../rules/worldlines/kinds.ts";
import { findActor, findEntry, type ActorLike } from "../data/actors.ts";
import { wouldExpose } from "../data/hidden-combatants.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";

/** Helps someone's roll, as that roll's game has it. */
export const help = command(async (wanted: ActorLike, id: string, options?: Record<string, unknown>): Promise<void> => {
  const { ledger, entry } = findEntry(id);
  const helper = owned(findActor(wanted));
  if (wouldExpose(helper, currentHide(ledger, entry))) refuse("unseenHelper", { name: helper.name });
  await (Check.is(entry) ? augmentCheck : helpRoll)(helper, id, options);
});
