import { write } from "../../../core/commands/support/transaction.ts";
import type { AnyActor } from "../../../core/data/types.ts";
import { draftNudge } from "../../../rules/range/edits.ts";

/** The `nudge` command, for an adventurer. */
export async function nudgeAdventurer(actor: AnyActor, bar: string, by: number): Promise<void> {
  const draft = draftNudge(bar, by);
  if (draft) await write(actor, draft, { chat: false });
}
