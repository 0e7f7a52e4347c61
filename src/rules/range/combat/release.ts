import type { Draft, Entry } from "../../ledger/entry.ts";
import { slotIdOf } from "../../ledger/keys.ts";
import { Undo } from "../../ledger/kinds.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { storedHelpers, type Action } from "../action.ts";
import { Choice } from "../kinds.ts";
import { Plan, RoundRelease, type ReleaseFields } from "./kinds.ts";
import { releaseSlot } from "./rounds.ts";

/** Sorts held entries into those that land and those that are dropped: a choice on a roll that no longer needs one. */
export function releaseFields(held: readonly Entry[], actions: readonly Action[], closesOpen: boolean): ReleaseFields {
  const needless = (entry: Entry): boolean =>
    Choice.is(entry) && actions.some(({ roll, saved }) => roll.key === entry.of && saved);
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
  const seats = [slotIdOf({ on: ledger.uuid, slot })];
  return Undo.draft({
    slot: `undo-${slot}`,
    target: (release ?? plan).key,
    seats,
    rider: release ? release.rider : true,
  });
}

/** A plan or one of its releases. Only a rewind undoes these. */
export function isResolution(entry: Entry): boolean {
  return Plan.is(entry) || (RoundRelease.is(entry) && !!entry.plan);
}
