import type { ActorLike } from "../../../core/data/actors.ts";
import { isOn } from "../../../core/platform/settings.ts";
import { list, optionsOf } from "../../../rules/input.ts";
import type { Draft } from "../../../rules/ledger/entry.ts";
import { draftAdjustment, draftMarkEdit } from "../../../rules/range/edits.ts";
import type { MarkEdit, AdjustmentOptions } from "../../../rules/range/edits.ts";
import { draftRest, draftScar, type RestOptions } from "../../../rules/range/recovery.ts";
import { refuse } from "../../../rules/refusal.ts";
import { Transaction, write } from "../../../core/commands/support/transaction.ts";
import { findAdventurer, ownedAdventurer, requireGM } from "../../../core/commands/support/permissions.ts";
import { acceptFirstAid } from "./support/offers.ts";

export async function scar(wanted: ActorLike, group: string, options?: { text?: string }): Promise<void> {
  const actor = ownedAdventurer(wanted);
  await write(actor, draftScar(actor.system.now, group, optionsOf(options).text, isOn("scarClearsAll")));
}

export async function rest(wanted: ActorLike, length: "short" | "long", options?: RestOptions): Promise<void> {
  const actor = ownedAdventurer(wanted);
  const draft = (): Draft => draftRest(actor.system.now, length, optionsOf(options));
  // Drafted once beforehand, so that bad input is refused before anything is written.
  draft();
  if (length === "long") await acceptFirstAid(actor);
  await write(actor, draft());
}

export async function editMark(wanted: ActorLike, id: string, options: MarkEdit): Promise<void> {
  const actor = ownedAdventurer(wanted);
  const edit = optionsOf(options);
  if (edit.reopen) requireGM();
  const draft = draftMarkEdit(actor.system.now, id, edit);
  if (draft) await write(actor, draft, { chat: !!draft.gm });
}

/** The GM gives or takes from several characters. If it is refused for one, it changes none. */
export async function adjust(wanted: readonly ActorLike[], toll: AdjustmentOptions): Promise<void> {
  requireGM();
  const actors = new Set(list(wanted, "characters").map(findAdventurer));
  if (!actors.size) refuse("nobodyChosen");
  const transaction = new Transaction();
  const entries = [...actors].flatMap((actor) => {
    const draft = draftAdjustment(actor.system.now, optionsOf(toll));
    return draft ? [transaction.add(actor, draft)] : [];
  });
  if (!entries.length) refuse("noChange");
  await transaction.commit();
}
