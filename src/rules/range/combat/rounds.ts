import { inOrder, type Entry, type Links, type Place } from "../../ledger/entry.ts";
import { Release } from "../../ledger/kinds.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { Grant, Plan, Reorder } from "./kinds.ts";

/** A round's id, the same in every ledger. */
export function roundId(fight: string, number: number): string {
  return `${fight}-${number}`;
}

export function splitRound(round: string): { fight: string; number: number } {
  const cut = round.lastIndexOf("-");
  return { fight: round.slice(0, cut), number: Number(round.slice(cut + 1)) };
}

export function planTopic(fight: string, number: number): string {
  return `plan-${roundId(fight, number)}`;
}

export function planOf(party: Ledger, fight: string, number: number): Plan | undefined {
  return party.holder(planTopic(fight, number), Plan);
}

/** The slot of a plan's release on each actor. Rival plans share a slot, so their releases do too. */
export function releaseSlot(plan: Entry): string {
  return `release-${plan.slot}`;
}

/** The ledger at a UUID, or undefined if that actor is gone. */
export type LedgerAt = (uuid: string) => Ledger | undefined;

/** Whether every actor in a plan that still exists has its release. */
export function isReleased(plan: Plan, ledgerAt: LedgerAt): boolean {
  return plan.releases.every(({ uuid }) => {
    const ledger = ledgerAt(uuid);
    return !ledger || ledger.inSlot(releaseSlot(plan));
  });
}

/** Whether an actor still needs this plan's release: it has none, or only that of a later plan which lost. */
export function lacksRelease(plan: Plan, ledger: Ledger): boolean {
  const release = ledger.inSlot(releaseSlot(plan));
  return !release || (Release.is(release) && !!release.plan && inOrder(plan, release.plan) < 0);
}

export interface Rounds {
  /** The first round that is not planned and fully released. */
  current: number;
  /** The round that a new action joins: later than `current` only while that one is half resolved. */
  acting: number;
}

/** Reads a fight's rounds from the ledgers, because a stale tab can set a Combat's own counter back. */
export function readRounds(party: Ledger, fight: string, ledgerAt: LedgerAt): Rounds {
  let current: number | undefined;
  let acting = 1;
  for (let plan; (plan = planOf(party, fight, acting)); acting++) {
    if (!isReleased(plan, ledgerAt)) current ??= acting;
  }
  return { current: current ?? acting, acting };
}

/** A character's rolls, helps and passes in a round. */
export function actionsInRound(ledger: Ledger, round: string): Entry[] {
  return ledger.inRound(round).filter((entry) => !entry.of);
}

export function grantsOf(ledger: Ledger, round: string): Entry[] {
  return ledger.about(round).filter(Grant.is);
}

/** Where a character's next action goes, or undefined when they have none left. Two tabs get the same answer. */
export function nextAction(ledger: Ledger, round: string): (Links & Place) | undefined {
  for (let index = 0; index <= grantsOf(ledger, round).length; index++) {
    const topic = `act-${round}-${index}`;
    if (!ledger.inSlot(ledger.slotFor(topic))) return { topic, round };
  }
  return undefined;
}

/** Characters in the order they acted, then as their players moved them, then those yet to act. It is only narrative. */
export function storyOrder<Who extends { ledger: Ledger }>(party: readonly Who[], round: string): Who[] {
  const acted = party
    .flatMap((who) =>
      actionsInRound(who.ledger, round)
        .slice(0, 1)
        .map((first) => ({ who, first })),
    )
    .sort((a, b) => inOrder(a.first, b.first))
    .map(({ who }) => who);
  const moves = party.flatMap(({ ledger }) => ledger.about(round).filter(Reorder.is)).sort(inOrder);
  for (const move of moves) {
    const from = acted.findIndex(({ ledger }) => ledger.uuid === move.on);
    const to = acted.findIndex(({ ledger }) => ledger.uuid === move.before.uuid);
    if (to >= 0 && from > to) acted.splice(to, 0, ...acted.splice(from, 1));
  }
  return [...acted, ...party.filter((who) => !acted.includes(who))];
}

/** Whether a plan lands or drops this entry. */
export function isPlanned(plan: Plan, entry: Entry): boolean {
  return plan.releases.some(
    ({ uuid, names, drops = [] }) => uuid === entry.on && [...names, ...drops].includes(entry.key),
  );
}
