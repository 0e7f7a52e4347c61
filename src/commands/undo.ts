import { account } from "../data/accounts/index.ts";
import { actorAt, actorsOf, findActor, isVisible, ledgerOf, type ActorLike, type AnyActor } from "../data/actors.ts";
import { isFinal } from "../data/endings.ts";
import { isAcceptance } from "../data/offers.ts";
import { momentumOf } from "../data/modes-of-play.ts";
import { isPlayerCharacter } from "../data/sharing.ts";
import { diceOf } from "../data/thrown.ts";
import { isUnseen } from "../data/unseen.ts";
import { t } from "../platform/language.ts";
import { quote } from "../rules/input.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { splitId } from "../rules/ledger/keys.ts";
import { Undo } from "../rules/ledger/kinds.ts";
import { blockers, draftUndo, falling } from "../rules/ledger/undo.ts";
import { history } from "../rules/ledger/history.ts";
import { hiding } from "../rules/ledger/visibility.ts";
import { isResolution } from "../rules/range/combat/release.ts";
import { Amend, Edit, Seal } from "../rules/range/kinds.ts";
import { refuse } from "../rules/refusal.ts";
import { Activity, BonusAmend, LoanSeal, Refresh, WorldlinerEdit } from "../rules/worldlines/kinds.ts";
import { Click } from "./click.ts";
import { mirrorMomentum } from "./combat/mirrors.ts";
import { owned, requireCorrections } from "./permissions.ts";

function checkRights(actor: AnyActor, entry: Entry): void {
  const ledger = ledgerOf(actor);
  if (!game.user.isGM && ledger.root(entry).hide?.mode === "blind") {
    // What a player does with a revealed roll is their own again.
    if (hiding(ledger, entry) || !entry.of) refuse("undoBlind");
  }
  if (!isVisible(ledger, entry)) refuse("hidden");
  if (Undo.is(entry) || entry.rider) refuse("undoBookkeeping");
  if (isResolution(entry)) refuse("undoRelease");
  if (isFinal(entry)) refuse("undoEnding");
  const fallen = falling(ledger, entry);
  if (!game.user.isGM && fallen.some(({ gm }) => gm)) refuse("undoRuling");
  if (fallen.some((each) => diceOf(each) || Amend.is(each) || BonusAmend.is(each))) requireCorrections();
}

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

export async function undo(wanted: ActorLike, key?: string): Promise<void> {
  const actor = owned(findActor(wanted));
  const ledger = ledgerOf(actor);
  const chosen =
    key === undefined
      ? (history(ledger).at(-1) ?? refuse("nothingToUndo", { name: actor.name }))
      : (ledger.get(splitId(String(key)).key) ?? refuse("unknownEntry", { name: actor.name, value: quote(key) }));
  // A downtime activity and its check were one click.
  const entry = Activity.is(chosen) ? ledger.root(chosen) : chosen;
  if (ledger.standing(entry) !== "live") return;
  checkRights(actor, entry);
  const moved = game.combats.filter((combat) => {
    const { roll, phases } = momentumOf(combat);
    return entry === roll || entry === phases.at(-1);
  });
  const click = new Click();
  addUndo(click, actor, entry);
  await click.commit();
  for (const combat of moved) await mirrorMomentum(combat);
}
