import { write } from "../../../core/commands/support/transaction.ts";
import { draftGaugeNudge } from "../../../rules/worldlines/edits.ts";
import type { WorldlinerActor } from "../data/actors.ts";
import { writeAfterRefresh } from "./support/refresh.ts";

/** The `nudge` command, for a worldliner. */
export async function nudgeGauge(actor: WorldlinerActor, bar: string, by: number): Promise<void> {
  const draft = draftGaugeNudge(actor.system.now, bar, by);
  if (draft) await (bar === "energy" ? writeAfterRefresh : write)(actor, draft, { chat: false });
}
