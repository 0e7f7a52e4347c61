import type { Entry } from "../../../rules/ledger/entry.ts";
import type { Undo } from "../../../rules/ledger/kinds.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { undoExceptions } from "../../../rules/ledger/undo-exceptions.ts";
import { blockers, draftUndo } from "../../../rules/ledger/undo.ts";
import { refuse } from "../../../rules/refusal.ts";
import { actorAt, allActors } from "../../data/actors.ts";
import { describeIfVisible } from "../../data/descriptions.ts";
import { replayOf } from "../../data/landed.ts";
import { isPrivateEdit, isVisible, mayName, nameOf } from "../../data/secrets.ts";
import type { AnyActor } from "../../data/types.ts";
import { actorTypeOf, entryTypeOf } from "../../registry.ts";
import type { PendingWrites } from "./pending-writes.ts";

/** Deals with each entry that needs this one: it undoes an acceptance that the user owns, and refuses for any other. */
export function undoDependants(writes: PendingWrites, actor: AnyActor, entry: Entry): void {
  for (const blocker of blockers(writes.ledgers(actor), entry, allActors().map(writes.ledgers))) {
    const holder = actorAt(blocker.ledger.uuid) ?? actor;
    const { undo } = entryTypeOf(blocker.entry);
    if (undo?.isAcceptance && holder.isOwner && !entryTypeOf(entry).undo?.undoesAlone) {
      addUndo(writes, holder, blocker.entry);
      continue;
    }
    if (undo?.isResolution?.(blocker.entry)) refuse("undoResolved");
    if (!mayName(holder, blocker.entry)) refuse("undoNeedsGM");
    if (undo?.isSeal) refuse("undoSealed", { name: nameOf(holder) });
    refuse("undoBlocked", { name: nameOf(holder), what: describeIfVisible(blocker.ledger, blocker.entry) });
  }
}

/** The numbers that undoing this entry will not simply put back. */
export function exceptionsOf(actor: AnyActor, ledger: Ledger, entry: Entry): NonNullable<Undo["exceptions"]> {
  const replay = actorTypeOf(actor)?.numberName && replayOf(ledger);
  return replay ? undoExceptions(replay, entry) : [];
}

/** Adds the undo of an entry to a transaction, after those of the acceptances that depend on it. */
export function addUndo(writes: PendingWrites, actor: AnyActor, entry: Entry): void {
  undoDependants(writes, actor, entry);
  const ledger = writes.ledgers(actor);
  // The author of a whisper can read it, so nobody posts the undo of what is hidden from them.
  const quiet = entryTypeOf(entry).undo?.isQuiet || isPrivateEdit(actor, entry) || !isVisible(ledger, entry);
  const exceptions = exceptionsOf(actor, ledger, entry);
  const draft = { ...draftUndo(ledger, entry), ...(exceptions.length && { exceptions }) };
  writes.add(actor, draft, quiet ? { chat: false } : {});
}
