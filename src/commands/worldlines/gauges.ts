import type { WorldlinerActor } from "../../data/actors.ts";
import { draftGaugeNudge, draftWorldlinerEdit, type WorldlinerValues } from "../../rules/worldlines/edits.ts";
import { Click } from "../click.ts";
import { addRefresh, refreshed } from "./refresh.ts";

// Energy that is changed by hand takes a due refresh first, as spending does.

export async function editWorldliner(actor: WorldlinerActor, values: WorldlinerValues): Promise<void> {
  const click = new Click();
  if (values.energy !== undefined) addRefresh(click, actor);
  const draft = draftWorldlinerEdit(refreshed(actor), values);
  if (draft) click.add(actor, draft, { chat: false });
  await click.commit();
}

export async function nudgeGauge(actor: WorldlinerActor, bar: string, by: number): Promise<void> {
  const draft = draftGaugeNudge(actor.system.now, bar, by);
  if (!draft) return;
  const click = new Click();
  if (bar === "energy") addRefresh(click, actor);
  click.add(actor, draft, { chat: false });
  await click.commit();
}
