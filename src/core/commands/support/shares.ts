import { isPastUndoing } from "../../../rules/episodes/episodes.ts";
import { clamp, LIMITS } from "../../../rules/input.ts";
import type { Draft } from "../../../rules/ledger/entry.ts";
import { idOf, nonceOf } from "../../../rules/ledger/keys.ts";
import { storedEffects } from "../../../rules/ledger/replay.ts";
import { draftUndo } from "../../../rules/ledger/undo.ts";
import { firstFreeTopic, stamp } from "../../../rules/ledger/write.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { SheetEdit } from "../../../rules/table/sheet-edits.ts";
import { Share } from "../../../rules/table/trades.ts";
import { ledgerOf, partyActor, partyLedger } from "../../data/actors.ts";
import { EMPTIED_FLAG, nextSort } from "../../data/items.ts";
import { replayedQuantity, tradeSides, type TradeSide } from "../../data/stacks.ts";
import { itemTypeOf } from "../../registry.ts";
import { applyChanges } from "./item-changes.ts";
import { write } from "./transaction.ts";

// Brings actors' own ledgers into line with the trades on the party. Any owner may do it, any number of times.

/** The undo of a side's last share, if that moves its quantity by just this much. */
function draftTakingBack({ actor, id, shares }: TradeSide, by: number): Draft | undefined {
  const ledger = ledgerOf(actor);
  const share = shares.at(-1);
  if (!share || storedEffects(share)[0]?.by !== -by || isPastUndoing(partyLedger(), ledger, share)) return undefined;
  const draft = draftUndo(ledger, share);
  const { entry, json } = stamp(ledger, draft, { user: "", now: 0, nonce: "trial" });
  const after = replayedQuantity(actor, id, ledger.with({ [entry.key]: json }));
  return after === replayedQuantity(actor, id) + by ? draft : undefined;
}

/**
 * The entries that brought an item or added to it, since undoing one after some was given away would make more. Once
 * the last has gone, so do those that wore or edited it, whose undo would change nothing.
 */
function sourcesOf({ actor, id }: TradeSide, isLast: boolean): string[] {
  const item = actor.items.get(id);
  const maker = item && itemTypeOf(item)?.counted?.madeBy?.(item);
  return ledgerOf(actor)
    .live.filter(
      (entry) =>
        entry.key === maker ||
        (isLast && SheetEdit.is(entry) && JSON.stringify(entry).includes(id)) ||
        (!Share.is(entry) &&
          storedEffects(entry).some(
            (each) => each.id === id && (each.type === "quantity" ? (each.to ?? each.by ?? 0) > 0 : isLast),
          )),
    )
    .map(({ key }) => key);
}

async function writeShare(found: TradeSide): Promise<void> {
  const { trade, side, actor, id, lacking } = found;
  const { item } = trade;
  if (lacking > 0 && !actor.items.has(id)) {
    const added = [{ ...item, _id: id, sort: nextSort(actor) }];
    await applyChanges(actor, { added, deleted: [], fields: [] }).catch((error: unknown) => {
      // Another owner may have been quicker, which Foundry reports as an error.
      if (!game.socket.connected) throw error;
    });
    if (!actor.items.has(id)) return;
  }
  const had = replayedQuantity(actor, id);
  const by = clamp(had + lacking, 0, LIMITS.quantity) - had;
  // Another owner may have written it meanwhile.
  if (!by || !tradeSides(actor).some((each) => each.trade === trade && each.lacking === lacking)) return;
  const draft =
    draftTakingBack(found, by) ??
    Share.draft({
      topic: firstFreeTopic(ledgerOf(actor), `share-${nonceOf(trade)}`),
      about: idOf(trade),
      needs: by < 0 ? sourcesOf(found, had === -by) : undefined,
      hide: trade.hide,
      rider: actor === partyActor() || undefined,
      other: trade[side === "from" ? "to" : "from"].name,
      effects: [{ type: "quantity", id, name: item.name, by }],
    });
  await write(actor, draft, { chat: false });
  const isEmpty = !replayedQuantity(actor, id);
  const stored = actor.items.get(id);
  const flag: object = { [EMPTIED_FLAG]: isEmpty };
  if (stored && isEmpty !== !!foundry.utils.getProperty(stored, EMPTIED_FLAG))
    await actor.updateEmbeddedDocuments("Item", [{ _id: id, ...flag }]);
}

/** Writes the shares that the user's actors lack. One that is refused, as by a full ledger, is left for another time. */
export async function writeShares(): Promise<void> {
  const lacking = (): TradeSide[] => tradeSides().filter((each) => each.lacking && each.actor.isOwner);
  // What arrives goes first, since what leaves may be part of it.
  for (const { trade, side } of lacking().sort((a, b) => b.lacking - a.lacking)) {
    const found = lacking().find((each) => each.trade === trade && each.side === side);
    try {
      if (found) await writeShare(found);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
