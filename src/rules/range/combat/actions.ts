import type { Draft } from "../../ledger/entry.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { firstFreeTopic } from "../../ledger/write.ts";
import { refuse } from "../../refusal.ts";
import type { NamedLedger } from "../action.ts";
import { Grant, Pass, Reorder, type Plan } from "./kinds.ts";
import { actionsInRound, grantsOf, nextAction, planOf, roundId } from "./rounds.ts";

// What a character can do with their action in a round, besides rolling and helping.

export function hasPassed(ledger: Ledger, round: string): boolean {
  return !nextAction(ledger, round) && Pass.is(actionsInRound(ledger, round).at(-1));
}

/** Grants one more action. Undefined while an earlier grant is unused, so that a repeat gives no second one. */
export function draftGrant(ledger: Ledger, round: string): Draft | undefined {
  if (nextAction(ledger, round) && grantsOf(ledger, round).length) return undefined;
  return Grant.draft({ topic: firstFreeTopic(ledger, `grant-${round}`), about: round, gm: true });
}

export function draftReorder(round: string, mover: NamedLedger, before: NamedLedger): Draft {
  const idle = [mover, before].find(({ ledger }) => !actionsInRound(ledger, round).length);
  if (idle) refuse("notActed", { name: idle.name });
  return Reorder.draft({ about: round, before: { uuid: before.ledger.uuid, name: before.name } });
}

/** Whether anyone has acted in a round. If not, a fight can end without that round's threats coming true. */
export function hasBegun(members: readonly { ledger: Ledger }[], round: string): boolean {
  return members.some(({ ledger }) => actionsInRound(ledger, round).length);
}

/** The plan that rewinding a round takes back. It refuses if play has moved on from that round. */
export function planToRewind(
  party: Ledger,
  fight: string,
  number: number,
  members: readonly NamedLedger[],
): Plan | undefined {
  const plan = planOf(party, fight, number || refuse("firstRound"));
  if (!plan) return undefined;
  const round = number + 1;
  if (planOf(party, fight, round)) refuse("laterRound", { round });
  const acted = members.find(({ ledger }) => actionsInRound(ledger, roundId(fight, round)).length);
  return acted ? refuse("newerActions", { name: acted.name, round }) : plan;
}
