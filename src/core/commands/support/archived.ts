import { isBeingArchived, isPastUndoing, unfinishedClose } from "../../../rules/episodes/episodes.ts";
import type { Draft } from "../../../rules/ledger/entry.ts";
import { referencesOf } from "../../../rules/ledger/keys.ts";
import { Undo } from "../../../rules/ledger/kinds.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { refuse } from "../../../rules/refusal.ts";
import { partyLedger } from "../../data/actors.ts";
import { referredTo } from "../../data/open-entries.ts";

/** Refuses an entry that would change what an unfinished close is archiving, or undo what a checkpoint has counted. */
export function requireNotArchived(ledger: Ledger, draft: Draft & { target?: unknown }): void {
  const party = partyLedger();
  const undone = draft.kind === Undo.name ? ledger.get(String(draft.target)) : undefined;
  if (undone && isPastUndoing(party, ledger, undone)) refuse("archived");
  if (!unfinishedClose(party)) return;
  const parent = ledger.get(draft.of);
  const named = [
    ...(parent ? [{ ledger, entry: parent }] : []),
    ...referencesOf(draft).flatMap((id) => referredTo(id) ?? []),
  ];
  if (named.some((found) => isBeingArchived(party, found.ledger, found.entry))) refuse("archived");
}
