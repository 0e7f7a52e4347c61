import * as v from "valibot";
import { findByName, LIMITS, quote } from "../../rules/input.ts";
import { digest } from "../../rules/ledger/digests.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { parseOptions, wholeOption, type Given } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import { Trade } from "../../rules/table/trades.ts";
import { findActor, ledgerOf, partyLedger } from "../data/actors.ts";
import { requireKnownFormat } from "../data/format.ts";
import { landedEffects } from "../data/landed.ts";
import { likenessOf, stackToJoin } from "../data/like-stacks.ts";
import { nameOf, referenceTo, usuallyHidden } from "../data/secrets.ts";
import { isPlayerCharacter } from "../data/sharing.ts";
import { canHold, isLoot, visibleStacks, type Stack } from "../data/stacks.ts";
import type { ActorLike, AnyActor } from "../data/types.ts";
import { actorTypeOf } from "../registry.ts";
import { post } from "./support/chat.ts";
import { command } from "./support/command.ts";
import { checkChanges } from "./support/item-changes.ts";
import { byGM, findParty } from "./support/party.ts";
import { owned } from "./support/permissions.ts";
import { answerOffer, claimOn, writeStep } from "./support/trading.ts";

const OPTIONS = v.object({
  /** By default, the whole stack. */
  quantity: wholeOption("quantity", 1, LIMITS.quantity),
});

/** An item, its id or its name. */
export type ItemLike = { id: string | null } | string;

/** Finds one of an actor's stacks. Of two with one name, an empty one is passed over. */
export function findStack(actor: AnyActor, wanted: ItemLike): Stack {
  const stacks = visibleStacks(actor);
  const held = stacks.filter(({ free }) => free > 0);
  return (
    findByName(held, wanted) ??
    findByName(stacks, wanted) ??
    refuse("unknownItem", { name: nameOf(actor), item: quote(wanted) })
  );
}

/** How long after a trade was cut off the same call still finishes it, and does not make another. */
const RETRY_MS = 60_000;

/** What this tab last asked for, and the key of its trade, if that was cut off. */
let unfinished: Record<string, string> = {};

/** The entries that together left an actor defeated, which its loot depends on. */
function defeatOf(actor: AnyActor): string[] {
  const [ledger, types] = [ledgerOf(actor), actorTypeOf(actor)?.defeatedBy];
  return ledger
    .landed()
    .filter((entry) => landedEffects(ledger, entry).some(({ type }) => types?.includes(type)))
    .map(idOf);
}

/** Moves gear or equipment, and resolves to the trade's id. It is an offer unless the user owns the recipient. */
export const give = command(
  async (giver: ActorLike, recipient: ActorLike, wanted: ItemLike, given?: Given<typeof OPTIONS>): Promise<string> => {
    const options = parseOptions(OPTIONS, given);
    const party = await findParty();
    const [from, to] = [findActor(giver), findActor(recipient)];
    const loot = isLoot(from);
    owned(loot ? to : from);
    if (from === to) refuse("tradeSelf");
    for (const actor of [from, to]) {
      if (actor.pack) refuse("inCompendium", { name: actor.name });
      requireKnownFormat(actor);
    }
    const { id, name, item, free } = findStack(from, wanted);
    const asked = [game.user.id, from.uuid, to.uuid, id, options.quantity].join();
    const earlier = partyLedger().get(unfinished[asked]);
    unfinished = {};
    if (earlier && partyLedger().isLive(earlier) && Date.now() - earlier.at < RETRY_MS) {
      await post(party, earlier);
      return idOf(earlier);
    }

    if (!canHold(to, item)) refuse("wrongItem", { name: nameOf(to), item: name });
    const quantity = options.quantity ?? Math.max(1, free);
    const takes = claimOn(from.uuid, id, name, quantity);
    const isPublic =
      [from, to].some((each) => each === party || isPlayerCharacter(each)) &&
      (loot ? [to] : [from, to]).every((each) => !usuallyHidden(each).hide);
    const { effects, flags } = item.toObject();
    const source = { ...likenessOf(item), effects, flags, _id: foundry.utils.randomID() };
    const joins = stackToJoin(to, item, quantity);
    if (!joins) checkChanges(to, { added: [source], deleted: [], fields: [] });
    const draft = Trade.draft({
      slot: `trade-${digest(asked + partyLedger().claims.latest.join())}`,
      from: referenceTo(from),
      to: referenceTo(to),
      stack: id,
      item: source,
      joins: to.isOwner ? joins : undefined,
      quantity,
      offer: !to.isOwner || undefined,
      loot: loot || undefined,
      needs: loot ? defeatOf(from) : undefined,
      hide: game.user.isGM && !isPublic ? { mode: "gm", user: game.user.id } : undefined,
      ...byGM(),
    });
    const trade = await writeStep(draft, takes, ({ key }, transaction) => {
      unfinished[asked] = key;
      transaction.after(async () => void (unfinished = {}));
    });
    return idOf(trade);
  },
);

/** Turns down an offer of items, which go back to their giver. */
export const decline = command((id: string): Promise<void> => answerOffer(id, false));
