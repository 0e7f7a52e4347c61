import { describeEntry } from "../../../../core/data/descriptions.ts";
import { findEntry, isVisible, ledgerOf, type ActorLike, type AdventurerActor } from "../../../../core/data/actors.ts";
import { fightOf, isInCombat, isUnresolved, type Fight } from "../../../../core/data/combats.ts";
import { rollAction } from "../../data/rolls.ts";
import { t } from "../../../../core/platform/language.ts";
import type { Entry, Links, Place } from "../../../../rules/ledger/entry.ts";
import { nonceOf } from "../../../../rules/ledger/keys.ts";
import { withFollowUps } from "../../../../rules/ledger/undo.ts";
import { currentHide } from "../../../../rules/ledger/visibility.ts";
import { firstFreeTopic } from "../../../../rules/ledger/write.ts";
import { Grant, Pass, Reorder, RoundRelease } from "../../../../rules/range/combat/kinds.ts";
import { releaseFields } from "../../../../rules/range/combat/release.ts";
import { actionsInRound, grantsOf, nextAction } from "../../../../rules/range/combat/rounds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { Transaction, write } from "../../../../core/commands/support/transaction.ts";
import { findAdventurer, owned, ownedAdventurer, requireGM } from "../../../../core/commands/support/permissions.ts";
import { updateOffer } from "../support/offers.ts";
import { addUndo } from "../../../../core/commands/support/undoing.ts";

/** Where a roll, help or pass goes: the character's action slot in a fight, and nowhere special outside one. */
export function actionPlace(actor: AdventurerActor): Links & Place {
  const fight = fightOf(actor);
  if (!fight) return {};
  const ledger = ledgerOf(actor);
  const place = nextAction(ledger, fight.round);
  if (place) return place;
  const deed = actionsInRound(ledger, fight.round).at(-1);
  const what = deed && isVisible(ledger, deed) ? describeEntry(ledger, deed) : t("Entry.hidden");
  return refuse("alreadyActed", { name: actor.name, round: fight.acting, what });
}

function runningFight(actor: AdventurerActor): Fight {
  return fightOf(actor) ?? refuse("notInFight", { name: actor.name });
}

export async function pass(wanted: ActorLike): Promise<void> {
  const actor = ownedAdventurer(wanted);
  const { round } = runningFight(actor);
  const ledger = ledgerOf(actor);
  if (!nextAction(ledger, round) && Pass.is(actionsInRound(ledger, round).at(-1))) return;
  await write(actor, Pass.draft(actionPlace(actor)));
}

/** One more action, for a character who has none left. */
export async function grantAction(wanted: ActorLike): Promise<void> {
  requireGM();
  const actor = findAdventurer(wanted);
  const { round } = runningFight(actor);
  const ledger = ledgerOf(actor);
  if (nextAction(ledger, round) && grantsOf(ledger, round).length) return;
  await write(actor, Grant.draft({ topic: firstFreeTopic(ledger, `grant-${round}`), about: round, gm: true }));
}

export async function moveBefore(wanted: ActorLike, other: ActorLike): Promise<void> {
  const actor = ownedAdventurer(wanted);
  const before = findAdventurer(other);
  const { round, combat } = runningFight(actor);
  if (before === actor || !isInCombat(combat, before)) refuse("notInFight", { name: before.name });
  const idle = [actor, before].find((each) => !actionsInRound(ledgerOf(each), round).length);
  if (idle) refuse("notActed", { name: idle.name });
  await write(actor, Reorder.draft({ about: round, before: { uuid: before.uuid, name: before.name } }), {
    chat: false,
  });
}

/** Undefined once it has been applied or discarded, so that a repeat is quiet. */
function stranded(id: string): { actor: AdventurerActor; entry: Entry } | undefined {
  const { actor, ledger, entry } = findEntry(id);
  owned(actor);
  if (ledger.standing(entry) !== "live" || (entry.round && !ledger.isHeld(entry))) return undefined;
  return isUnresolved(actor, entry) ? { actor: findAdventurer(actor), entry } : refuse("notStranded");
}

/** Lands an action that no round will release. */
export async function apply(id: string): Promise<void> {
  const found = stranded(id);
  if (!found) return;
  const { actor, entry } = found;
  const ledger = ledgerOf(actor);
  const action = rollAction(actor, ledger.root(entry));
  const held = withFollowUps(ledger, entry).filter((each) => ledger.isHeld(each));
  const transaction = new Transaction();
  const landing = releaseFields(held, action ? [action] : [], false);
  const release = transaction.add(
    actor,
    RoundRelease.draft({
      topic: `apply-${nonceOf(entry)}`,
      hide: currentHide(ledger, entry)?.mode === "blind" ? undefined : currentHide(ledger, entry),
      ...landing,
    }),
  );
  if (action) updateOffer(transaction, action, release);
  await transaction.commit();
}

export async function discard(id: string): Promise<void> {
  const found = stranded(id);
  if (!found) return;
  const transaction = new Transaction();
  addUndo(transaction, found.actor, found.entry);
  await transaction.commit();
}
