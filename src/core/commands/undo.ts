import { updateOffer } from "../../games/range/commands/support/offers.ts";
import { rollAction } from "../../games/range/data/rolls.ts";
import { mirrorMomentum } from "../../games/worldlines/commands/support/encounters.ts";
import { momentumOf } from "../../games/worldlines/data/modes-of-play.ts";
import { quote } from "../../rules/input.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { history } from "../../rules/ledger/history.ts";
import { splitId } from "../../rules/ledger/keys.ts";
import { Undo } from "../../rules/ledger/kinds.ts";
import { withFollowUps } from "../../rules/ledger/undo.ts";
import { currentHide } from "../../rules/ledger/visibility.ts";
import { Kill } from "../../rules/range/combat/kinds.ts";
import { isResolution } from "../../rules/range/combat/release.ts";
import { Amend, Ruling, Strike } from "../../rules/range/kinds.ts";
import { refuse } from "../../rules/refusal.ts";
import { Activity, BonusAmend } from "../../rules/worldlines/kinds.ts";
import { findActor, isVisible, ledgerOf, type ActorLike, type AnyActor } from "../data/actors.ts";
import { isFinal } from "../data/endings.ts";
import { diceOf } from "../data/thrown.ts";
import { command } from "./support/command.ts";
import { owned, requireCorrections } from "./support/permissions.ts";
import { Transaction } from "./support/transaction.ts";
import { addUndo } from "./support/undoing.ts";

function checkRights(actor: AnyActor, entry: Entry): void {
  const ledger = ledgerOf(actor);
  if (!game.user.isGM && ledger.root(entry).hide?.mode === "blind") {
    // What a player does with a revealed roll is their own again.
    if (currentHide(ledger, entry) || !entry.of) refuse("undoBlind");
  }
  if (!isVisible(ledger, entry)) refuse("hidden");
  if (Undo.is(entry) || entry.rider) refuse("undoBookkeeping");
  if (isResolution(entry)) refuse("undoRelease");
  if (isFinal(entry)) refuse("undoEnding");
  const fallen = withFollowUps(ledger, entry);
  if (!game.user.isGM && fallen.some(({ gm }) => gm)) refuse("undoRuling");
  if (fallen.some((each) => diceOf(each) || Amend.is(each) || BonusAmend.is(each))) requireCorrections();
}

/** Undoes an entry, by default the actor's latest, with its follow-ups. */
export async function undoEntry(wanted: ActorLike, key?: string): Promise<void> {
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
  const transaction = new Transaction();
  addUndo(transaction, actor, entry);
  // These may have taken back a hit or first aid, which is now due again.
  const corrected =
    [Amend, Ruling, Strike, Kill].some((kind) => kind.is(entry)) && rollAction(actor, ledger.root(entry));
  if (corrected) updateOffer(transaction, corrected, corrected.roll);
  await transaction.commit();
  for (const combat of moved) await mirrorMomentum(combat);
}

export const undo = command(undoEntry);
