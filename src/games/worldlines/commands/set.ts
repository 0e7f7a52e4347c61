import * as v from "valibot";
import { write } from "../../../core/commands/support/transaction.ts";
import { deferredOption, parseValues, type Typed } from "../../../rules/options.ts";
import { draftWorldlinerEdit } from "../../../rules/worldlines/edits.ts";
import type { WorldlinerActor } from "../data/actors.ts";
import { refreshed, writeAfterRefresh } from "./support/refresh.ts";

const VALUES = v.object({
  energy: deferredOption<Typed>(),
  health: deferredOption<Typed>(),
  /** Training bonuses, by each skill's id or name. */
  skills: deferredOption<Record<string, Typed>>(),
  quantities: deferredOption<Record<string, Typed>>(),
});

/** The `set` command, for a worldliner. Setting Energy takes a due refresh first, as spending does. */
export async function setWorldliner(actor: WorldlinerActor, given: unknown): Promise<void> {
  const values = parseValues(VALUES, given);
  const draft = draftWorldlinerEdit(refreshed(actor), values);
  if (values.energy !== undefined) await writeAfterRefresh(actor, draft, { chat: false });
  else if (draft) await write(actor, draft, { chat: false });
}
