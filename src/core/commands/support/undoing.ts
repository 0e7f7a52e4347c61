import { isAcceptance } from "../../../games/range/data/offers.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { blockers, draftUndo } from "../../../rules/ledger/undo.ts";
import { isResolution } from "../../../rules/range/combat/release.ts";
import { Edit, Seal } from "../../../rules/range/kinds.ts";
import { refuse } from "../../../rules/refusal.ts";
import { LoanSeal, Refresh, WorldlinerEdit } from "../../../rules/worldlines/kinds.ts";
import { actorAt, actorsOf, isVisible, type AnyActor } from "../../data/actors.ts";
import { describeEntry } from "../../data/descriptions.ts";
import { isHiddenCombatant } from "../../data/hidden-combatants.ts";
import { isPlayerCharacter } from "../../data/sharing.ts";
import { t } from "../../platform/language.ts";
import type { Transaction } from "./transaction.ts";

/** The numbers of the GM's own characters are the GM's to tell. */
function isPrivate(actor: AnyActor, entry: Entry): boolean {
  return [Edit, WorldlinerEdit, Refresh].some(({ name }) => name === entry.kind) && !isPlayerCharacter(actor);
}

/** Refuses by naming what still needs an entry that is about to be undone. */
export function requireUndoable(transaction: Transaction, actor: AnyActor, entry: Entry): void {
  const others = [...actorsOf("adventurer"), ...actorsOf("foe"), ...actorsOf("worldliner"), ...actorsOf("party")].map(
    transaction.ledgers,
  );
  for (const blocker of blockers(transaction.ledgers(actor), entry, others)) {
    const holder = actorAt(blocker.ledger.uuid) ?? actor;
    // An offer that the clicker could accept in the same click, they can take back in the same click.
    if (isAcceptance(blocker.entry) && holder.isOwner) {
      addUndo(transaction, holder, blocker.entry);
      continue;
    }
    if (isResolution(blocker.entry)) refuse("undoResolved");
    if (!game.user.isGM && (isHiddenCombatant(holder) || isPrivate(holder, blocker.entry))) refuse("undoNeedsGM");
    if (Seal.is(blocker.entry) || LoanSeal.is(blocker.entry)) refuse("undoSealed", { name: holder.name });
    const what = isVisible(blocker.ledger, blocker.entry)
      ? describeEntry(blocker.ledger, blocker.entry)
      : t("Entry.hidden");
    refuse("undoBlocked", { name: holder.name, what });
  }
}

export function addUndo(transaction: Transaction, actor: AnyActor, entry: Entry): void {
  requireUndoable(transaction, actor, entry);
  const quiet = Refresh.is(entry) || isPrivate(actor, entry);
  transaction.add(actor, draftUndo(transaction.ledgers(actor), entry), quiet ? { chat: false } : {});
}
