import { isBeingArchived } from "../../rules/episodes/episodes.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { dueTo, ownStackOf, Share, SIDES, stackOf, stateOf, Trade, type Side } from "../../rules/table/trades.ts";
import { actorTypeOf, itemTypeOf } from "../registry.ts";
import { actorAt, findActor, ledgerOf, partyActor, partyLedger } from "./actors.ts";
import { countedItems } from "./items.ts";
import { landedEffects, replayOf } from "./landed.ts";
import { isHiddenCombatant } from "./secrets.ts";
import { isPlayerCharacter } from "./sharing.ts";
import type { ActorLike, AnyActor } from "./types.ts";

// Who has what. It is each actor's replay plus whatever its shares still lack, so the total holds between any two writes.

/** One side of a trade, as far as it has been written. */
export interface TradeSide {
  trade: Trade;
  side: Side;
  actor: AnyActor;
  /** The id of its item. */
  id: string;
  shares: Entry[];
  /** What its shares have done to its quantity, and what they have yet to do. */
  written: number;
  lacking: number;
}

export interface Stack {
  id: string;
  name: string;
  /** Until an owner has stored an item that arrives, this stands in for it. */
  item: Item.Implementation;
  /** How many can be used or given. It is negative if the same ones were used and given at once. */
  free: number;
  offers: Trade[];
  /** A trade has taken some that its ledger still counts. */
  isLeaving: boolean;
}

/** Every command and every row asks for the trades, so they are picked out once for each state of the party's ledger. */
const tradesOf = new WeakMap<Ledger, Trade[]>();

/** Both sides of every trade, rivals and undone ones too. Those that a close is archiving are left out, unless `all`. */
export function tradeSides(only?: AnyActor, all = false): TradeSide[] {
  const party = partyLedger();
  const { entries } = party;
  const stored = tradesOf.get(party) ?? entries.filter(Trade.is);
  tradesOf.set(party, stored);
  const trades = stored.filter((trade) => all || !isBeingArchived(party, party, trade));
  return trades.flatMap((trade) =>
    SIDES.flatMap((side) => {
      const { uuid } = trade[side];
      const actor = only ? only.uuid === uuid && only : actorAt(uuid);
      if (!actor) return [];
      const ledger = ledgerOf(actor);
      const shares = ledger.about(idOf(trade)).filter(Share.is);
      const written = shares.reduce((sum, share) => sum + (landedEffects(ledger, share)[0]?.by ?? 0), 0);
      const last = (written || side === "from") && shares.at(-1)?.effects[0].id;
      const known = last || (stackOf(party, trade, side) ?? "");
      // Storing a deleted item under its old id would bring back all that its entries added.
      const id = actor.items.has(known) ? known : ownStackOf(party, trade);
      const lacking = dueTo(side, stateOf(party, trade), trade.quantity) - written;
      return { trade, side, actor, id, shares, written, lacking };
    }),
  );
}

/** The trades with a share to write, which closing an episode must keep. */
export function unfinishedTrades(): Trade[] {
  // A sleeping tab may take a share back after the close has begun.
  return tradeSides(undefined, true).flatMap(({ trade, lacking }) => (lacking ? trade : []));
}

/** How many of an item an actor's own ledger counts. */
export function replayedQuantity(actor: AnyActor, id: string, ledger = ledgerOf(actor)): number {
  return replayOf(ledger)?.value("quantity", id) ?? 0;
}

/** What a trade moves, as an item that is stored nowhere. */
export function itemIn(trade: Trade): Item.Implementation {
  return new (getDocumentClass("Item"))(foundry.utils.deepClone(trade.item) as Item.CreateData);
}

export function stacksOf(actor: AnyActor): Stack[] {
  const ledger = ledgerOf(actor);
  const sides = tradeSides(actor);
  const items = new Map(countedItems(actor).map((item) => [item.id ?? "", item]));
  for (const { id, trade, lacking } of sides) {
    if (lacking > 0 && !items.has(id)) items.set(id, itemIn(trade));
  }
  return [...items].flatMap(([id, item]) => {
    const maker = ledger.get(itemTypeOf(item)?.counted?.madeBy?.(item));
    if (maker && !ledger.isLive(maker)) return [];
    const own = sides.filter((each) => each.id === id);
    const free = own.reduce((sum, { lacking }) => sum + lacking, replayedQuantity(actor, id));
    const offers = own
      .filter(({ side, trade }) => side === "from" && stateOf(partyLedger(), trade) === "offered")
      .map(({ trade }) => trade);
    return { id, name: item.name, item, free, offers, isLeaving: own.some(({ lacking }) => lacking < 0) };
  });
}

/** Whether an actor can have this item. The party's stash takes whatever is counted. */
export function canHold(actor: AnyActor, item: { type: string }): boolean {
  return actor === partyActor() ? !!itemTypeOf(item)?.counted : !!actorTypeOf(actor)?.items?.includes(item.type);
}

/** Whether anyone may take what this actor carries. */
export function isLoot(actor: AnyActor): boolean {
  const isHidden = isHiddenCombatant(actor) || actor.token?.hidden;
  return !!actorTypeOf(actor)?.isDefeated?.(actor) && !isPlayerCharacter(actor) && !isHidden;
}

/** The stacks that this user may know of. What an opponent carries is the GM's secret until it is defeated. */
export function visibleStacks(actor: AnyActor): Stack[] {
  const isOpen =
    !actorTypeOf(actor)?.isOpponent && (isPlayerCharacter(actor) || actor.testUserPermission(game.user, "OBSERVER"));
  return game.user.isGM || isOpen || isLoot(actor) ? stacksOf(actor) : [];
}

/** The API's `inventory`. What is on offer is its giver's until it is accepted. */
export function readInventory(wanted: ActorLike): { id: string; name: string; quantity: number; wear: number }[] {
  return visibleStacks(findActor(wanted))
    .map(({ id, name, item, free, offers }) => ({
      id,
      name,
      quantity: offers.reduce((sum, { quantity }) => sum + quantity, free),
      wear: itemTypeOf(item)?.counted?.wear?.(item)?.value ?? 0,
    }))
    .filter(({ quantity }) => quantity > 0);
}
