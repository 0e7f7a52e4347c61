import { wasArchived } from "../../rules/episodes/episodes.ts";
import { quote } from "../../rules/input.ts";
import { history } from "../../rules/ledger/history.ts";
import { splitId } from "../../rules/ledger/keys.ts";
import { refuse } from "../../rules/refusal.ts";
import { findActor, ledgerOf } from "../data/actors.ts";
import { locate } from "../data/entries.ts";
import type { ActorLike } from "../data/types.ts";
import { entryTypeOf } from "../registry.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";
import { Transaction } from "./support/transaction.ts";
import { undoRefusal, undoTarget } from "./support/undo-rights.ts";
import { addUndo } from "./support/undoing.ts";

/** Undoes an entry, by default the actor's latest, with its follow-ups. A repeat does nothing. */
export async function undoEntry(wanted: ActorLike, key?: string): Promise<void> {
  const named = owned(findActor(wanted));
  const found = locate(key);
  const actor = found && entryTypeOf(found.entry).undo?.instead ? owned(found.actor) : named;
  const ledger = ledgerOf(actor);
  const chosen =
    key === undefined
      ? (history(ledger).at(-1) ?? refuse("nothingToUndo", { name: actor.name }))
      : (ledger.get(splitId(String(key)).key) ??
        refuse(wasArchived(ledger, splitId(String(key)).key) ? "archived" : "unknownEntry", {
          name: actor.name,
          value: quote(key),
        }));
  const entry = undoTarget(ledger, chosen);
  if (!ledger.isLive(entry)) return;
  const refusal = undoRefusal(ledger, entry);
  if (refusal) refuse(refusal);
  const { instead } = entryTypeOf(entry).undo ?? {};
  if (instead) return instead({ actor, ledger, entry });
  const transaction = new Transaction();
  addUndo(transaction, actor, entry);
  entryTypeOf(entry).undo?.onUndo?.(transaction, { actor, ledger, entry });
  await entryTypeOf(entry).undo?.revert?.({ actor, ledger, entry });
  await transaction.commit();
}

export const undo = command(undoEntry);
