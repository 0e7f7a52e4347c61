import type { Entry } from "../rules/ledger/entry.ts";
import { idOf } from "../rules/ledger/keys.ts";
import type { Ledger } from "../rules/ledger/ledger.ts";
import { onlyKnown } from "../rules/input.ts";
import { Count } from "../rules/table/stacks.ts";
import { Answer, Share, stateOf, Trade } from "../rules/table/trades.ts";
import { undoButton } from "./applications/buttons.ts";
import { CARD_ACTIONS } from "./applications/chat/card-buttons.ts";
import { accept } from "./commands/accept.ts";
import { decline } from "./commands/give.ts";
import { answerOffer, undoTrade } from "./commands/support/trading.ts";
import { actorAt, partyLedger } from "./data/actors.ts";
import { amountText } from "./data/descriptions.ts";
import { landedEffects } from "./data/landed.ts";
import type { Located } from "./data/types.ts";
import { entryType, type RecapPart } from "./entry-type.ts";
import { line, t, type Slots } from "./platform/language.ts";
import type { CardType } from "./views/cards.ts";
import type { Button, Optional } from "./views/widgets.ts";

// The kinds of entry that count items and move them.

function termsOf({ from, to, item: { name }, quantity: count }: Trade): Slots {
  return { from: from.name, to: to.name, what: count > 1 ? t("Trade.several", { name, count }) : name };
}

function tradeText(trade: Trade): string {
  const { uuid } = partyLedger();
  const isStash = trade.from.uuid === uuid;
  const how = trade.loot ? "loots" : trade.to.uuid === uuid ? "stashes" : isStash ? "takes" : "gives";
  return t(`Trade.${trade.offer ? "offers" : how}`, termsOf(trade));
}

/** An offer is told where it was accepted. */
function tradeRecap(trade: Entry): RecapPart | undefined {
  return Trade.is(trade) ? { tally: "loot", text: tradeText({ ...trade, offer: undefined }) } : undefined;
}

function isOnOffer({ ledger, entry }: Located<Trade>): boolean {
  return stateOf(ledger, entry) === "offered";
}

function quantityText(entry: Entry, ledger: Ledger): string {
  return line(...landedEffects(ledger, entry).map((effect) => amountText(effect.name ?? "", effect)));
}

/** What the template `core/chat/trade` draws. */
interface TradeCard {
  title: string;
  state: Optional<string>;
  /** It is an offer that has no answer yet. */
  waits: boolean;
  /** The user owns the side that gives, or the one that gets. */
  gives?: boolean;
  gets?: boolean;
  /** The side that gets it may undo it alone. */
  isTaken?: boolean;
  undo?: Button;
}

const tradeCard: CardType<TradeCard> = {
  template: "core/chat/trade",
  view({ actor, ledger, entry }) {
    if (!Trade.is(entry) || ledger.standing(entry) === "rival") return undefined;
    const state = stateOf(ledger, entry);
    const [gives, gets] = [entry.from, entry.to].map(({ uuid }) => actorAt(uuid)?.isOwner);
    return {
      title: tradeText(entry),
      state: (entry.offer || state === "undone") && t(`Trade.state.${state}`),
      waits: state === "offered",
      gives,
      gets,
      isTaken: entry.loot || entry.offer,
      undo: undoButton(actor, entry, t("History.undo", { what: tradeText(entry) })),
    };
  },
  actions: { ...CARD_ACTIONS, accept: ({ id }) => accept(id), decline: ({ id }) => decline(id) },
};

export const TRADE_ENTRIES = [
  entryType(Count, { describe: quantityText, undo: { isHandEdit: true, isQuiet: true } }),
  entryType(Trade, {
    describe: (trade) => tradeText(trade),
    card: tradeCard,
    async accept(id, options) {
      onlyKnown(options, []);
      await answerOffer(id, true);
    },
    recap: ({ entry }) => (entry.offer ? undefined : tradeRecap(entry)),
    cause: {},
    open: {
      maybe: isOnOffer,
      // An offer lapses by going back to its giver.
      atClose: (found) => (isOnOffer(found) && actorAt(found.entry.from.uuid) ? "mayLapse" : "stays"),
    },
    waits(trade) {
      const [actor, id] = [actorAt(trade.to.uuid), idOf(trade)];
      return actor ? [{ id, actor, text: tradeText(trade), since: trade.at, card: id }] : [];
    },
    undo: { instead: undoTrade },
  }),
  entryType(Answer, {
    describe(answer, ledger) {
      const trade = ledger.root(answer);
      return Trade.is(trade) ? t(answer.accepted ? "Trade.accepts" : "Trade.declines", termsOf(trade)) : "";
    },
    recap: ({ ledger, entry }) => (entry.accepted ? tradeRecap(ledger.root(entry)) : undefined),
    undo: { instead: undoTrade },
  }),
  entryType(Share, {
    describe: (share, ledger) =>
      line(
        quantityText(share, ledger),
        t((share.effects[0].by ?? 0) < 0 ? "Trade.toOther" : "Trade.fromOther", { name: share.other }),
      ),
    undo: { instead: undoTrade },
  }),
];
