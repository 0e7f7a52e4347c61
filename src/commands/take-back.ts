import { account } from "../data/accounts/index.ts";
import { actorAt, actorsOf, isVisible, type AnyActor } from "../data/actors.ts";
import { isAcceptance } from "../data/offers.ts";
import { isPlayerCharacter } from "../data/sharing.ts";
import { isUnseen } from "../data/unseen.ts";
import { t } from "../platform/language.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { blockers, draftUndo } from "../rules/ledger/undo.ts";
import { isResolution } from "../rules/range/combat/release.ts";
import { Edit, Seal } from "../rules/range/kinds.ts";
import { refuse } from "../rules/refusal.ts";
import { LoanSeal, Refresh, WorldlinerEdit } from "../rules/worldlines/kinds.ts";
import type { Click } from "./click.ts";

/** The numbers of the GM's own characters are the GM's to tell. */
function isPrivate(actor: AnyActor, entry: Entry): boolean {
  return [Edit, WorldlinerEdit, Refresh].some(({ name }) => name === entry.kind) && !isPlayerCharacter(actor);
}

/** Refuses by naming what still needs an entry that is about to be undone. */
export function clearWay(click: Click, actor: AnyActor, entry: Entry): void {
  const others = [...actorsOf("adventurer"), ...actorsOf("foe"), ...actorsOf("worldliner"), ...actorsOf("party")].map(
    click.ledgers,
  );
  for (const blocker of blockers(click.ledgers(actor), entry, others)) {
    const holder = actorAt(blocker.ledger.uuid) ?? actor;
    // An offer that the clicker could accept in the same click, they can take back in the same click.
    if (isAcceptance(blocker.entry) && holder.isOwner) {
      addUndo(click, holder, blocker.entry);
      continue;
    }
    if (isResolution(blocker.entry)) refuse("undoResolved");
    if (!game.user.isGM && (isUnseen(holder) || isPrivate(holder, blocker.entry))) refuse("undoNeedsGM");
    if (Seal.is(blocker.entry) || LoanSeal.is(blocker.entry)) refuse("undoSealed", { name: holder.name });
    const what = isVisible(blocker.ledger, blocker.entry)
      ? account(blocker.ledger, blocker.entry)
      : t("Account.hidden");
    refuse("undoBlocked", { name: holder.name, what });
  }
}

export function addUndo(click: Click, actor: AnyActor, entry: Entry): void {
  clearWay(click, actor, entry);
  const quiet = Refresh.is(entry) || isPrivate(actor, entry);
  click.add(actor, draftUndo(click.ledgers(actor), entry), quiet ? { chat: false } : {});
}
