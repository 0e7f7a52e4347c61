import * as v from "valibot";
import { digest } from "../ledger/digests.ts";
import { kind, optionalString, reference, trueOrAbsent, whole, type EntryOf } from "../ledger/entry.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { itemSource } from "./sheet-edits.ts";
import { quantityEffects } from "./stacks.ts";

// The party's ledger alone decides a trade. Each side's own ledger then gets a share, which copies the decision.

/** On the party: moves some of the giver's item `stack`. `item` is what arrives, with an id for a stack of its own. */
export const Trade = kind("trade", {
  from: reference,
  to: reference,
  stack: v.string(),
  item: itemSource,
  /** The recipient's item that it is added to instead. For an offer, the answer says. */
  joins: optionalString,
  quantity: v.pipe(whole, v.minValue(1)),
  /** It waits for an answer. */
  offer: trueOrAbsent,
  /** It is taken from someone who is defeated. */
  loot: trueOrAbsent,
});
export type Trade = EntryOf<typeof Trade>;

/** Accepts or declines the offer that it follows up. */
export const Answer = kind("answer", { accepted: v.boolean(), joins: optionalString });
export type Answer = EntryOf<typeof Answer>;

/** On one side of the trade that it is `about`: what that does to its quantity. `other` names the other side. */
export const Share = kind("share", { effects: quantityEffects, other: v.string() });

export const SIDES = ["from", "to"] as const;
export type Side = (typeof SIDES)[number];
export type TradeState = "offered" | "done" | "declined" | "undone";

export function answerTo(party: Ledger, trade: Trade): Answer | undefined {
  return party.followUps(trade).find(Answer.is);
}

export function stateOf(party: Ledger, trade: Trade): TradeState {
  if (!party.isLive(trade)) return "undone";
  const answer = answerTo(party, trade);
  if (answer) return answer.accepted ? "done" : "declined";
  return trade.offer ? "offered" : "done";
}

/** The id of the item that a trade changes on one side, unless it makes a stack of its own. */
export function stackOf(party: Ledger, trade: Trade, side: Side): string | undefined {
  return side === "from" ? trade.stack : (answerTo(party, trade) ?? trade).joins;
}

/** The id of a stack of its own. Each answer has another, since the item of one that was undone may have been deleted. */
export function ownStackOf(party: Ledger, trade: Trade): string {
  const answer = answerTo(party, trade);
  return answer ? digest(answer.slot) + trade.item._id.slice(8) : trade.item._id;
}

/** What one side's shares must add up to. What is on offer is set aside, since its giver may be away when it is accepted. */
export function dueTo(side: Side, state: TradeState, quantity: number): number {
  if (side === "to") return state === "done" ? quantity : 0;
  return state === "done" || state === "offered" ? -quantity : 0;
}
