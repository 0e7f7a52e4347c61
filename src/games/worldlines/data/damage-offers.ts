import { actorAt, actorsOf, isActor, ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { locate } from "../../../core/data/entries.ts";
import { openOn } from "../../../core/data/open-entries.ts";
import { isHiddenCombatant, isPublic, isVisible, nameOf } from "../../../core/data/secrets.ts";
import { isPlayedByUser } from "../../../core/data/sharing.ts";
import type { AnyActor, Ledgers, Located } from "../../../core/data/types.ts";
import { t } from "../../../core/platform/language.ts";
import { isBeingArchived } from "../../../rules/episodes/episodes.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import { damageTopic, dueShare, fitsResult, shareOf } from "../../../rules/worldlines/damage.ts";
import { Check, Damage, type Share } from "../../../rules/worldlines/kinds.ts";
import type { WorldlinerActor } from "./actors.ts";
import { checkResult, type CheckResult } from "./checks.ts";

/** An attack's damage, which only an owner of its target can apply. */
export interface DamageOffer {
  result: CheckResult;
  target: WorldlinerActor;
  /** The share that the result suggests now, and what that comes to. */
  due: Share;
  amount: number;
  /** Without Health, the target takes no damage. */
  hasHealth: boolean;
  applied?: Damage;
}

/** The offer of an attack that stands, is not blind, and has a target. */
export function damageOffer(result: CheckResult | undefined, ledgers: Ledgers = ledgerOf): DamageOffer | undefined {
  const target = actorAt(result?.check.target?.uuid);
  const due = result?.ledger.owns(result.check) && dueShare(result);
  if (!result || !due || !isActor(target, "worldliner")) return undefined;
  const applied = ledgers(target).holder(damageTopic(result.check), Damage);
  return { result, target, due, amount: shareOf(result, due), hasHealth: target.system.health.max !== null, applied };
}

export function offerAt({ actor, entry }: Located): DamageOffer | undefined {
  return Check.is(entry) && entry.target ? damageOffer(checkResult(actor, entry)) : undefined;
}

/** Whether there is damage that nobody has applied yet. */
export function isPending(offer: DamageOffer | undefined): offer is DamageOffer {
  return !!offer?.amount && offer.hasHealth && !offer.applied;
}

/** Who made an entry. A hidden one does not give a hidden combatant away. */
export function knownName(actor: AnyActor, ledger: Ledger, entry: Entry): string {
  return isHiddenCombatant(actor) && !isPublic(ledger, entry) ? t("Offer.someone") : nameOf(actor, entry);
}

export function attackerName({ actor, ledger, check }: CheckResult): string {
  return knownName(actor, ledger, check);
}

/** The pending damage that this user may know of: that of the attacks which they can see, and any to an actor that they play. */
export function pendingOffers(): DamageOffer[] {
  return actorsOf("worldliner")
    .flatMap(openOn)
    .map(offerAt)
    .filter(isPending)
    .filter(
      ({ result: { ledger, check }, target }) =>
        (isVisible(ledger, check) || isPlayedByUser(target)) && !isBeingArchived(partyLedger(), ledger, check),
    );
}

/** Whether applied damage still fits its attack. Undefined if that is not in a ledger. */
export function stillFits({ entry }: Located<Damage>): boolean | undefined {
  const cause = locate(entry.about);
  const result = cause && checkResult(cause.actor, cause.entry);
  return result && fitsResult(entry, result);
}
