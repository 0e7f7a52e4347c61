import { partyLedger } from "../../../core/data/actors.ts";
import { locate } from "../../../core/data/entries.ts";
import type { AnyActor, Located } from "../../../core/data/types.ts";
import type { OpenRules } from "../../../core/entry-type.ts";
import type { Release } from "../../../rules/ledger/kinds.ts";
import { Ledger } from "../../../rules/ledger/ledger.ts";
import { isSuccess, isUnsettled } from "../../../rules/range/action.ts";
import { fatesOf } from "../../../rules/range/combat/aftermath.ts";
import { Hit, Plan, type Aftermath } from "../../../rules/range/combat/kinds.ts";
import { effectsOf } from "../../../rules/range/effects.ts";
import type { Choice, SkillRoll } from "../../../rules/range/kinds.ts";
import { setbackProgress } from "../../../rules/range/setbacks.ts";
import { isWaiting, offerOf, offerOfFate, type Offer } from "./offers.ts";
import { rollAction } from "./rolls.ts";
import { setbackOf } from "./setbacks.ts";

// What is still open in Success Range, and whether the causes of accepted effects still hold.

export function offerBy({ actor, ledger, entry }: Located<SkillRoll>): Offer | undefined {
  // Most attacks are made in a round, and those need not be read.
  const action = entry.target && (entry.wound || !ledger.releaseOf(entry)?.plan) && rollAction(actor, entry);
  return action ? offerOf(action) : undefined;
}

/** A roll is open until it is settled, and its offer until that is accepted. */
export const OPEN_ROLL: OpenRules<SkillRoll> = {
  maybe(found) {
    const offer = offerBy(found);
    return isUnsettled(found.ledger, found.entry) || (!!offer?.earned && !offer.accepted);
  },
  atClose(found) {
    const outcome = rollAction(found.actor, found.entry)?.outcome;
    if (outcome === "open" || isWaiting(offerBy(found))) return "mayLapse";
    // Until it is sealed, its result depends on the helper's ledger.
    return outcome === "helped" && isUnsettled(found.ledger, found.entry) ? "stays" : undefined;
  },
};

/** A twist is open until its retry, and giving up until circumstances change. */
export const OPEN_SETBACK: OpenRules<Choice> = {
  maybe: ({ ledger, entry }) =>
    (entry.option === "twist" || entry.option === "giveUp") && !setbackProgress(partyLedger(), ledger, entry).finished,
  atClose({ actor, ledger, entry }) {
    const action = rollAction(actor, ledger.root(entry));
    return action && setbackOf(action)?.finished === false ? "mayLapse" : undefined;
  },
};

/** Whether a survivor's fate is still to be decided, or a death to be applied to a foe that `counts`. */
export function hasUndecided(
  party: Ledger,
  aftermath: Aftermath,
  counts: (foe: AnyActor) => boolean = () => true,
): boolean {
  const offers = fatesOf(party, aftermath).map((fate) => offerOfFate(fate, ""));
  return (
    offers.length < aftermath.survivors.length || offers.some((offer) => isWaiting(offer) && counts(offer.recipient))
  );
}

/** An aftermath is open until each survivor's fate is decided and applied. */
export const OPEN_AFTERMATH: OpenRules<Aftermath> = {
  maybe: ({ entry }) => entry.survivors.length > 0,
  atClose: ({ ledger, entry }) => (hasUndecided(ledger, entry) ? "mayLapse" : undefined),
};

/** Whether the roll that made an accepted offer still earns it. Undefined for any other cause. */
export function isStillEarned({ entry }: Located): boolean | undefined {
  const cause = locate(entry.about);
  const action = cause && rollAction(cause.actor, cause.entry);
  if (!action) return undefined;
  const killStands = !Hit.is(entry) || !entry.blow?.kill || !!action.kill;
  return isSuccess(action.outcome) && !!action.ledger.landing(action.roll) && killStands;
}

/** Whether a release's plan stands, or lost to another that does the same to this actor. */
export function isStillPlanned({ ledger, entry }: Located<Release>): boolean {
  const party = partyLedger();
  const plan = party.get(entry.plan?.key);
  if (!plan || party.standing(plan) === "live") return true;
  const standing = party.inSlot(plan.slot);
  const share = Plan.is(standing) ? standing.releases.find(({ uuid }) => uuid === ledger.uuid) : undefined;
  return JSON.stringify([entry.names, effectsOf(entry)]) === JSON.stringify([share?.names ?? [], share?.effects ?? []]);
}
