import { isBeingArchived, isCounted, unfinishedClose } from "../../../rules/episodes/episodes.ts";
import type { Draft } from "../../../rules/ledger/entry.ts";
import { referencesOf } from "../../../rules/ledger/keys.ts";
import { Undo } from "../../../rules/ledger/kinds.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { withFollowUps } from "../../../rules/ledger/undo.ts";
import { refuse } from "../../../rules/refusal.ts";
import { partyLedger } from "../../data/actors.ts";
import { referredTo } from "../../data/open-entries.ts";

/** Refuses an entry that would change what an unfinished close is archiving, or undo what a checkpoint has counted. */
export function requireNotArchived(ledger: Ledger, draft: Draft & { target?: unknown }): void {
  const undone = draft.kind === Undo.name ? ledger.get(String(draft.target)) : undefined;
  if (undone && withFollowUps(ledger, undone).some((entry) => isCounted(ledger, entry))) refuse("archived");
  const party = partyLedger();
  if (!unfinishedClose(party)) return;
  const own = [undone, ledger.get(draft.of)].flatMap((entry) => (entry ? [{ ledger, entry }] : []));
  const named = [...own, ...referencesOf(draft).flatMap((id) => referredTo(id) ?? [])];
  if (named.some((found) => isBeingArchived(party, found.ledger, found.entry))) refuse("archived");
}
