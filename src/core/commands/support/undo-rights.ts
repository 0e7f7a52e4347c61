import { isPastUndoing } from "../../../rules/episodes/episodes.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { Undo } from "../../../rules/ledger/kinds.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { withFollowUps } from "../../../rules/ledger/undo.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import type { RefusalCode } from "../../../rules/refusal-codes.ts";
import { actorAt, ledgerOf, partyLedger } from "../../data/actors.ts";
import { diceOf } from "../../data/entries.ts";
import { isOrphan } from "../../data/orphans.ts";
import { isVisible } from "../../data/secrets.ts";
import type { AnyActor } from "../../data/types.ts";
import { entryTypeOf } from "../../registry.ts";
import { mayCorrectDice } from "./permissions.ts";

// Who may undo what. The command asks here, and so does every button that offers an undo.

/** The entry that undoing this one really undoes. */
export function undoTarget(ledger: Ledger, entry: Entry): Entry {
  return entryTypeOf(entry).undo?.withRoot ? ledger.root(entry) : entry;
}

/** Why this user may not undo an entry on an actor that they own. */
export function undoRefusal(ledger: Ledger, entry: Entry): RefusalCode | undefined {
  const { isGM } = game.user;
  const { undo } = entryTypeOf(entry);
  // What a player does with a revealed blind roll is their own again, but the roll itself is not.
  if (!isGM && ledger.root(entry).hide?.mode === "blind" && (currentHide(ledger, entry) || !entry.of))
    return "undoBlind";
  if (!isVisible(ledger, entry)) return "hidden";
  if (isPastUndoing(partyLedger(), ledger, entry)) return "archived";
  const actor = actorAt(ledger.uuid);
  // Taking an orphan back is for whoever owns it, whatever wrote it.
  if (actor && isOrphan({ actor, ledger, entry })) return undefined;
  if (Undo.is(entry) || entry.rider) return "undoBookkeeping";
  if (undo?.isResolution?.(entry)) return "undoRelease";
  if (undo?.endsEncounter && entry.about !== undefined && !game.combats.has(entry.about)) return "undoEnding";
  if (!isGM && undo?.isAuthored && entry.by !== game.user.id) return "undoAuthor";
  const undone = withFollowUps(ledger, entry);
  if (!isGM && undone.some(({ gm }) => gm)) return "undoRuling";
  const changesDice = undone.some((each) => diceOf(each) || entryTypeOf(each).undo?.isCorrection);
  return changesDice && !mayCorrectDice() ? "strictDice" : undefined;
}

/** Whether to offer this user an undo. It can still be refused because a later entry needs this one. */
export function mayUndo(actor: AnyActor | undefined, entry: Entry): boolean {
  if (!actor?.isOwner) return false;
  const ledger = ledgerOf(actor);
  return ledger.isLive(entry) && !undoRefusal(ledger, undoTarget(ledger, entry));
}
