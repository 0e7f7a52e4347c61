import { quote } from "../../rules/input.ts";
import { currentHide } from "../../rules/ledger/visibility.ts";
import { refuse } from "../../rules/refusal.ts";
import { findActor } from "../data/actors.ts";
import { findEntry, wouldExpose } from "../data/secrets.ts";
import type { ActorLike } from "../data/types.ts";
import { entryTypeOf } from "../registry.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";

/** Helps someone's roll. The roll's game does the work. */
export const help = command(async (wanted: ActorLike, id: string, options?: Record<string, unknown>): Promise<void> => {
  const { ledger, entry } = findEntry(id);
  const helper = owned(findActor(wanted));
  if (wouldExpose(helper, currentHide(ledger, entry))) refuse("unseenHelper", { name: helper.name });
  await (entryTypeOf(entry).roll?.help?.(helper, id, options) ?? refuse("unknownAction", { value: quote(id) }));
});
