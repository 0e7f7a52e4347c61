import type { Draft, Entry } from "../../ledger/entry.ts";
import { nonceOf, slotIdOf } from "../../ledger/keys.ts";
import { Undo } from "../../ledger/kinds.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { withFollowUps } from "../../ledger/undo.ts";
import { currentHide } from "../../ledger/visibility.ts";
import { isNeedlessChoice, storedHelpers, type Action } from "../action.ts";
import { Help } from "../kinds.ts";
import { Pass, Plan, RoundRelease, type ReleaseFields } from "./kinds.ts";
import { releaseSlot } from "./rounds.ts";

/** Sorts held entries into those that land and those that are dropped: a choice on a roll that no longer needs one. */
export function releaseFields(held: readonly Entry[], actions: readonly Action[], closesOpen: boolean): ReleaseFields {
  const needless = (entry: Entry): boolean => actions.some((action) => isNeedlessChoice(entry, action));
  const closed = actions.filter(({ roll, outcome }) => held.includes(roll) && (closesOpen || outcome !== "open"));
  const drops = held.filter(needless).map(({ key }) => key);
  return {
    names: held.filter((entry) => !needless(entry)).map(({ key }) => key),
    drops: drops.length ? drops : undefined,
    closes: closed.length
      ? Object.fromEntries(closed.map(({ roll, helpers }) => [roll.key, storedHelpers(helpers)]))
      : undefined,
  };
}

/** One actor's release, from its share of a plan. */
export function draftRelease(plan: Plan, { uuid: _uuid, ...landing }: Plan["releases"][number]): Draft {
  return RoundRelease.draft({
    ...landing,
    slot: releaseSlot(plan),
    plan: { key: plan.key, at: plan.at },
    number: plan.number,
    // An empty release only holds the slot against a stale tab's.
    rider: landing.names.length || landing.effects?.length ? undefined : true,
  });
}

/** Kills a release's slot whether or not it was written, so that one still on its way counts for nothing. */
export function draftReleaseUndo(plan: Plan, ledger: Ledger): Draft {
  const slot = releaseSlot(plan);
  const release = ledger.inSlot(slot);
  const slotIds = [slotIdOf({ on: ledger.uuid, slot })];
  return Undo.draft({
    slot: `undo-${slot}`,
    target: (release ?? plan).key,
    seats: slotIds,
    rider: release ? release.rider : true,
  });
}

/** A plan or one of its releases. Only a rewind undoes these. */
export function isResolution(entry: Entry): boolean {
  return Plan.is(entry) || (RoundRelease.is(entry) && !!entry.plan);
}

/** Lands a held entry, with its follow-ups, that no round will release. */
export function draftApply(ledger: Ledger, entry: Entry, action: Action | undefined): Draft {
  const held = withFollowUps(ledger, entry).filter((each) => ledger.isHeld(each));
  const hide = currentHide(ledger, entry);
  return RoundRelease.draft({
    topic: `apply-${nonceOf(entry)}`,
    hide: hide?.mode === "blind" ? undefined : hide,
    ...releaseFields(held, action ? [action] : [], false),
  });
}

/** Whether a held entry has anything to apply. A pass, or a +1 with no dice, has not. */
export function isWorthApplying(ledger: Ledger, entry: Entry): boolean {
  return !Pass.is(entry) && (!Help.is(entry) || !!entry.throw || ledger.followUps(entry).length > 0);
}
