import * as v from "valibot";
import { findByName, LIMITS, quote } from "../../rules/input.ts";
import { digest } from "../../rules/ledger/digests.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { parseOptions, wholeOption, type Given } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ItemSource } from "../../rules/table/sheet-edits.ts";
import { Trade } from "../../rules/table/trades.ts";
import { findActor, partyLedger } from "../data/actors.ts";
import { requireKnownFormat } from "../data/format.ts";
import { isHiddenCombatant, nameOf, referenceTo } from "../data/secrets.ts";
import { isPlayerCharacter } from "../data/sharing.ts";
import { canHold, isLoot, stacksOf, visibleStacks, type Stack } from "../data/stacks.ts";
import type { ActorLike, AnyActor } from "../data/types.ts";
import { effectTerms } from "../platform/generation.ts";
import { itemTypeOf } from "../registry.ts";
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
export function findStack(actor: AnyActor, given: ItemLike): Stack {
  const wanted = typeof given === "object" ? given?.id : given;
  const stacks = visibleStacks(actor);
  const held = stacks.filter(({ free }) => free > 0);
  return (
    findByName(held, wanted) ??
    findByName(stacks, wanted) ??
    refuse("unknownItem", { name: nameOf(actor), item: quote(wanted) })
  );
}

/** What makes two stacks the same thing: all but their quantity, with wear and ammunition as they are now. */
function likenessOf(item: Item.Implementation): Pick<ItemSource, "name" | "type"> {
  const { name, type, img } = item;
  const unmade = itemTypeOf(item)?.counted?.madeBy && { madeBy: "" };
  const effects = item.effects.map((effect) => [effect.name, effect.disabled, effectTerms(effect)]);
  const likeness = { name, type, img, effects, system: { ...item.system.toObject?.(false), quantity: 0, ...unmade } };
  return likeness;
}

/** The item that arrives. It joins a stack of the same thing, if there is one with room. */
function arriving(to: AnyActor, item: Item.Implementation, quantity: number): ItemSource {
  const likeness = likenessOf(item);
  const same = stacksOf(to).find(
    (stack) =>
      JSON.stringify(likenessOf(stack.item)) === JSON.stringify(likeness) && stack.free + quantity <= LIMITS.quantity,
  );
  const { effects, flags } = item.toObject();
  const source = { ...likeness, effects, flags, _id: same?.id ?? foundry.utils.randomID() };
  checkChanges(to, { added: [source], deleted: [], fields: [] });
  return source;
}

/** By what was asked, the key of a trade that was cut off. Asking again finishes it. */
const unfinished = new Map<string, string>();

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
    const earlier = partyLedger().get(unfinished.get(asked));
    unfinished.delete(asked);
    if (earlier && partyLedger().isLive(earlier)) {
      await post(party, earlier);
      return idOf(earlier);
    }

    if (!canHold(to, item)) refuse("wrongItem", { name: nameOf(to), item: name });
    const quantity = options.quantity ?? Math.max(1, free);
    const takes = claimOn(from.uuid, id, name, quantity);
    const isPublic =
      [from, to].some((each) => each === party || isPlayerCharacter(each)) && ![from, to].some(isHiddenCombatant);
    const draft = Trade.draft({
      slot: `trade-${digest(asked + partyLedger().claims.latest.join())}`,
      from: referenceTo(from),
      to: referenceTo(to),
      stack: id,
      item: arriving(to, item, quantity),
      quantity,
      offer: !to.isOwner || undefined,
      loot: loot || undefined,
      hide: game.user.isGM && !isPublic ? { mode: "gm", user: game.user.id } : undefined,
      ...byGM(),
    });
    const trade = await writeStep(draft, takes, ({ key }, transaction) => {
      unfinished.set(asked, key);
      transaction.after(async () => void unfinished.delete(asked));
    });
    return idOf(trade);
  },
);

/** Turns down an offer of items, which go back to their giver. */
export const decline = command((id: string): Promise<void> => answerOffer(id, false));
