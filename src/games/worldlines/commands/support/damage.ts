import type { PendingWrites } from "../../../../core/commands/support/pending-writes.ts";
import { transact } from "../../../../core/commands/support/transaction.ts";
import { addUndo } from "../../../../core/commands/support/undoing.ts";
import { partyLedger } from "../../../../core/data/actors.ts";
import { locate } from "../../../../core/data/entries.ts";
import { replayOf } from "../../../../core/data/landed.ts";
import { acceptanceHide } from "../../../../core/data/secrets.ts";
import { isPlayedBy } from "../../../../core/data/sharing.ts";
import type { AnyActor, Located } from "../../../../core/data/types.ts";
import { isPastUndoing } from "../../../../rules/episodes/episodes.ts";
import type { Draft, Hide } from "../../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../../rules/ledger/ledger.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { draftAttackDamage, fitsResult, shareOf } from "../../../../rules/worldlines/damage.ts";
import { Augment, Damage, type Share } from "../../../../rules/worldlines/kinds.ts";
import { checkResult, type CheckResult } from "../../data/checks.ts";
import { attackerName, damageOffer, isPending, type DamageOffer } from "../../data/damage-offers.ts";

function isFinal(writes: PendingWrites, { target, applied }: DamageOffer): boolean {
  return !!applied && isPastUndoing(partyLedger(), writes.ledgers(target), applied);
}

/** Adds what another actor's entry does to the target. Its player is told, even if that entry is hidden. */
export function addAcceptance(
  writes: PendingWrites,
  target: AnyActor,
  draft: Draft,
  hide: Hide | undefined,
  chat: boolean,
): void {
  const player = hide && game.user.isGM && game.users.find((user) => !user.isGM && isPlayedBy(target, user));
  writes.add(target, { ...draft, hide: player ? { mode: "gm", user: player.id } : hide }, { chat: chat || !!player });
}

/** What an attack's damage comes to if it had landed when it was first applied, so that healing since still counts. */
function sinceFirstApplied(ledger: Ledger, { about }: Damage, amount: number): number {
  const first = ledger.entries.find((entry) => Damage.is(entry) && entry.about === about);
  const trial = { ...JSON.parse(String(ledger.stored[first?.key ?? ""])), changes: [{ type: "health", by: -amount }] };
  const health = (each: Ledger): number => replayOf(each)?.value("health") ?? 0;
  return health(ledger) - health(ledger.with({ "trial~trial": JSON.stringify(trial) }));
}

/** Applies a share of an attack's damage, in place of any that was applied before. */
export function addDamage(writes: PendingWrites, offer: DamageOffer, share: Share, chat: boolean): void {
  const { result, target, applied } = offer;
  if (isFinal(writes, offer)) refuse("archived");
  if (applied) addUndo(writes, target, applied);
  const amount = applied && sinceFirstApplied(writes.ledgers(target), applied, shareOf(result, share));
  const draft = draftAttackDamage(result, attackerName(result), share, amount);
  addAcceptance(writes, target, draft, acceptanceHide(result.ledger, result.check), chat);
}

/**
 * After a transaction makes or changes a check: applies the damage that is due, if the user owns the target. Damage
 * that somebody chose against the suggestion is left for them to change.
 */
export function updateDamage(writes: PendingWrites, { actor, entry }: Pick<Located, "actor" | "entry">): void {
  const check = Augment.is(entry) ? locate(entry.about) : { actor, entry: writes.ledgers(actor).root(entry) };
  const offer = damageOffer(checkResult(check?.actor, check?.entry, writes.ledgers), writes.ledgers);
  if (!offer?.target.isOwner || isFinal(writes, offer)) return;
  const { applied, result, due } = offer;
  if (applied ? applied.share === applied.due && !fitsResult(applied, result) : isPending(offer))
    addDamage(writes, offer, due, false);
}

/** Writes an entry that may change a check's result, with what that does to its damage. */
export async function writeCheckChange({ actor }: CheckResult, draft: Draft): Promise<void> {
  await transact((transaction) => updateDamage(transaction, { actor, entry: transaction.add(actor, draft) }));
}
