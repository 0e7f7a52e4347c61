import type { WorldlinerActor } from "../../../core/data/actors.ts";
import { draftGaugeNudge, draftWorldlinerEdit, type WorldlinerValues } from "../../../rules/worldlines/edits.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { addRefresh, refreshed } from "./support/refresh.ts";

// Energy that is changed by hand takes a due refresh first, as spending does.

export async function editWorldliner(actor: WorldlinerActor, values: WorldlinerValues): Promise<void> {
  const transaction = new Transaction();
  if (values.energy !== undefined) addRefresh(transaction, actor);
  const draft = draftWorldlinerEdit(refreshed(actor), values);
  if (draft) transaction.add(actor, draft, { chat: false });
  await transaction.commit();
}

export async function nudgeGauge(actor: WorldlinerActor, bar: string, by: number): Promise<void> {
  const draft = draftGaugeNudge(actor.system.now, bar, by);
  if (!draft) return;
  const transaction = new Transaction();
  if (bar === "energy") addRefresh(transaction, actor);
  transaction.add(actor, draft, { chat: false });
  await transaction.commit();
}
