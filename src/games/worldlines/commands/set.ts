import * as v from "valibot";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { deferredOption, parseValues, type Typed } from "../../../rules/options.ts";
import { draftWorldlinerEdit } from "../../../rules/worldlines/edits.ts";
import type { WorldlinerActor } from "../data/actors.ts";
import { addRefresh, refreshed } from "./support/refresh.ts";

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
  const transaction = new Transaction();
  if (values.energy !== undefined) addRefresh(transaction, actor);
  const draft = draftWorldlinerEdit(refreshed(actor), values);
  if (draft) transaction.add(actor, draft, { chat: false });
  await transaction.commit();
}
