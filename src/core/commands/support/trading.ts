import type { Claim, Draft, Entry } from "../../../rules/ledger/entry.ts";
import { idOf, nonceOf } from "../../../rules/ledger/keys.ts";
import { storedEffects } from "../../../rules/ledger/replay.ts";
import { draftUndo } from "../../../rules/ledger/undo.ts";
import { refuse } from "../../../rules/refusal.ts";
import {
  Answer,
  answerTo,
  dueTo,
  SIDES,
  stateOf,
  Trade,
  type Side,
  type TradeState,
} from "../../../rules/table/trades.ts";
import { actorAt, findActor, ledgerOf, partyLedger } from "../../data/actors.ts";
import { describeEntry, describeIfVisible } from "../../data/descriptions.ts";
import { locate } from "../../data/entries.ts";
import { stackToJoin } from "../../data/like-stacks.ts";
import { findEntry } from "../../data/secrets.ts";
import { itemIn, stacksOf, tradeSides } from "../../data/stacks.ts";
import type { Located } from "../../data/types.ts";
import { findParty } from "./party.ts";
import { owned } from "./permissions.ts";
import { writeShares } from "./shares.ts";
import { Transaction } from "./transaction.ts";
import { undoRefusal } from "./undo-rights.ts";

// Each step of a trade is one entry on the party, with a claim on whatever it takes.

/** The claim on some of an actor's item. It refuses if there are too few, or if a round has yet to take its price from them. */
export function claimOn(uuid: string, id: string, name: string, count: number): Claim["takes"] {
  const actor = findActor(uuid);
  const free = stacksOf(actor).find((stack) => stack.id === id)?.free ?? 0;
  if (free < count) refuse("notEnough", { item: name, count: Math.max(0, free) });
  const owed = ledgerOf(actor).held().flatMap(storedEffects);
  if (owed.some((effect) => effect.id === id)) refuse("tradeHeld", { item: name });
  return { [`${uuid} ${id}`]: [count, free] };
}

/** Writes a step, and then the shares that this user can. `onSend` gets the entry before anything is written. */
export async function writeStep(
  draft: Draft,
  takes: Claim["takes"],
  onSend?: (entry: Entry, transaction: Transaction) => void,
): Promise<Entry> {
  const claim = { after: partyLedger().claims.latest, takes };
  const transaction = new Transaction();
  const entry = transaction.add(await findParty(), { ...draft, claim });
  transaction.after(writeShares);
  onSend?.(entry, transaction);
  await transaction.commit();
  const party = partyLedger();
  // The same click from another tab has the same slot.
  return party.claims.lost.has(entry.key) ? (party.inSlot(entry.slot) ?? refuse("tradeCrossed")) : entry;
}

/** The id of the item that a trade changes on one side. */
function itemIdOn(trade: Trade, side: Side): string {
  return tradeSides(findActor(trade[side].uuid), true).find((each) => each.trade === trade)?.id ?? "";
}

/** What moving a trade to another state takes: the trade itself, and items from whichever side loses some. */
function claimsFor(trade: Trade, next: TradeState): Claim["takes"] {
  const now = stateOf(partyLedger(), trade);
  const takes: Claim["takes"] = { [nonceOf(trade)]: [1, 1] };
  for (const side of SIDES) {
    const lost = dueTo(side, now, trade.quantity) - dueTo(side, next, trade.quantity);
    if (lost > 0) Object.assign(takes, claimOn(trade[side].uuid, itemIdOn(trade, side), trade.item.name, lost));
  }
  return takes;
}

/** Accepts or declines an offer. A repeat does nothing. */
export async function answerOffer(id: string, accepted: boolean): Promise<void> {
  const { ledger, entry: trade } = findEntry(id);
  if (!Trade.is(trade) || !trade.offer) return refuse("noOffer");
  const to = owned(findActor(trade.to.uuid));
  const next = accepted ? "done" : "declined";
  const state = stateOf(ledger, trade);
  if (state === next) return;
  if (state !== "offered") refuse(state === "undone" ? "undone" : "noOffer");
  // Hours may have passed since the offer, so the recipient's stacks are compared now.
  const joins = stackToJoin(to, itemIn(trade), trade.quantity);
  const draft = Answer.draft({ topic: `${next}-${nonceOf(trade)}`, of: trade.key, accepted, joins });
  await writeStep(draft, claimsFor(trade, next));
}

/** An undo sends an item back as it came, so it must not have been worn or fired since. */
function requireUnused(trade: Trade): void {
  const ledger = ledgerOf(findActor(trade.to.uuid));
  const arrived = ledger.about(idOf(trade))[0]?.at ?? Infinity;
  const stack = itemIdOn(trade, "to");
  const use = ledger.live.findLast(
    (entry) => entry.at > arrived && storedEffects(entry).some(({ type, id }) => id === stack && type !== "quantity"),
  );
  if (use) refuse("undoBlocked", { name: trade.to.name, what: describeIfVisible(ledger, use) });
}

/** Undoes a trade, an answer or a share. For whoever accepted an offer, that makes it an offer again. */
export async function undoTrade({ actor, entry }: Located): Promise<void> {
  const party = partyLedger();
  const trade = entry.about ? locate(entry.about)?.entry : party.root(entry);
  if (!Trade.is(trade) || !party.isLive(trade)) return refuse("undoBookkeeping");
  const answer = answerTo(party, trade);
  const [from, to] = SIDES.map((side) => actorAt(trade[side].uuid));
  const isAnswer = Answer.is(entry) || (entry.about ? actor === to : !from?.isOwner);
  const target = (isAnswer && answer) || trade;
  const refusal = undoRefusal(party, target);
  if (refusal) refuse(refusal);
  const isDone = stateOf(party, trade) === "done";
  // It must have somewhere to go back to.
  if (isDone) findActor(trade.from.uuid);
  if (target === trade && !trade.loot) owned(findActor(trade.from.uuid));
  if (target === answer || isDone) {
    if (target === trade && answer && !to?.isOwner)
      refuse("undoBlocked", { name: trade.to.name, what: describeEntry(party, answer) });
    owned(findActor(trade.to.uuid));
  }
  const takes = claimsFor(trade, target === trade ? "undone" : "offered");
  if (isDone) requireUnused(trade);
  await writeStep(draftUndo(party, target), takes);
}
