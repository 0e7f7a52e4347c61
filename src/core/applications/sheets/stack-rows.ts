import { idOf } from "../../../rules/ledger/keys.ts";
import { count } from "../../commands/count.ts";
import { actorAt, partyActor } from "../../data/actors.ts";
import { isCharacter } from "../../data/characters.ts";
import { EMPTIED_FLAG } from "../../data/items.ts";
import { MAX_QUANTITY } from "../../data/models/item.ts";
import { nameOf } from "../../data/secrets.ts";
import { isLoot, stacksOf, visibleStacks, type Stack } from "../../data/stacks.ts";
import type { AnyActor } from "../../data/types.ts";
import { line, t } from "../../platform/language.ts";
import { textOf } from "../../platform/markup.ts";
import { itemTypeOf } from "../../registry.ts";
import type { StackRow } from "../../views/board.ts";
import type { ListRow } from "../../views/cards.ts";
import { compact, type Button, type Handlers } from "../../views/widgets.ts";
import { giveAction } from "../dialogs/give-form.ts";

// The rows of gear and equipment: on a sheet, in the stash, and as loot.

function giveButton(actor: AnyActor, { id, name }: Stack): Button {
  const label = t(actor === partyActor() || isLoot(actor) ? "Trade.takeSome" : "Trade.giveSome");
  return { action: "give", value: `${actor.uuid} ${id}`, label, name: t("Trade.about", { label, name }), always: true };
}

export function stackRows(actor: AnyActor, editable = actor.isOwner): StackRow[] {
  const isGone = ({ item, free, offers, isLeaving }: Stack): boolean =>
    free <= 0 && !offers.length && (isLeaving || !!foundry.utils.getProperty(item, EMPTIED_FLAG));
  return visibleStacks(actor)
    .filter((stack) => !isGone(stack))
    .map((stack) => {
      const { id, name, item, free, offers } = stack;
      const counted = itemTypeOf(item)?.counted;
      const wear = counted?.wear?.(item);
      const isStored = actor.items.has(id);
      return {
        id,
        name,
        img: item.img,
        description: textOf(String(Object(item.system).description)),
        quantity: Math.max(0, free),
        max: MAX_QUANTITY,
        wear,
        opens: isStored && (editable || isCharacter(actor)),
        isFixed: !isStored || !editable,
        chips: [
          ...(counted?.chips(item) ?? []),
          ...offers.map(({ quantity, to }) => ({ label: t("Trade.onOffer", { count: quantity, name: to.name }) })),
        ],
        editable,
        give: free > 0 && (editable || isLoot(actor)) && giveButton(actor, stack),
        offers: editable ? offers.map(idOf) : [],
        mayRepair: editable && wear?.value && isCharacter(actor),
        mayDelete: editable && isStored && !offers.length,
      };
    });
}

/** A row for each thing that can be taken from these actors, given by UUID. */
export function lootRows(uuids: readonly (string | undefined)[] = []): ListRow[] {
  const defeated = compact(...new Set(uuids.map(actorAt))).filter(isLoot);
  return defeated.flatMap((actor) =>
    stacksOf(actor)
      .filter(({ free }) => free > 0)
      .map((stack) => ({
        text: line(t("Trade.several", { name: stack.name, count: stack.free }), nameOf(actor)),
        icon: "fa-hand-holding",
        tools: [giveButton(actor, stack)],
      })),
  );
}

export const STACK_ACTIONS: Handlers<{ actor: AnyActor }> = {
  give: giveAction,
  fewer: ({ actor }, { value = "" }) => count(actor, value, -1),
  more: ({ actor }, { value = "" }) => count(actor, value, 1),
};
