import { allGames, itemTypeOf } from "../core/registry.ts";

type Patched<This, Method extends string> = Record<Method, (this: This, ...args: unknown[]) => unknown>;
type WholeItem = { _id: string; type: string; flags: object; system: { quantity: number } };

// Tells Item Piles what can be carried, and keeps counts, wear and ammunition true when it moves things.
Hooks.on("item-piles-ready", () => {
  const types = allGames().flatMap(({ items }) => Object.keys(items).filter((type) => !items[type]?.counted));
  Reflect.get(game, "itempiles").API.addSystemIntegration({
    VERSION: "1",
    ACTOR_CLASS_TYPE: "person",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_FILTERS: [{ path: "type", filters: types.join() }],
    // A stack has one wear and one load, so things that differ in those stay apart.
    ITEM_SIMILARITIES: ["name", "type", "system.wear.value", "system.fired"],
  });

  // The module reads an item with `toObject`, and writes all of it back. Both would meet only the starting values.
  const item: Patched<Item.Implementation, "toObject"> = Item.implementation.prototype as never;
  const actor: Patched<Actor.Implementation, "updateEmbeddedDocuments"> = Actor.implementation.prototype as never;
  const { toObject } = item;
  const { updateEmbeddedDocuments } = actor;
  item.toObject = function (...args) {
    const data = toObject.call(this, ...args);
    return itemTypeOf(this)?.counted ? { ...(data as Item.Source), system: this.system.toObject?.(false) } : data;
  };
  actor.updateEmbeddedDocuments = function (...args) {
    const updates = args[1] as WholeItem[] | undefined;
    // Only a whole item has a type.
    return updates?.every((each) => itemTypeOf(each)?.counted)
      ? Promise.all(
          updates.map(({ _id, flags, system: { quantity } }) =>
            this.items.get(_id)?.update({ flags, system: { quantity } }),
          ),
        )
      : updateEmbeddedDocuments.call(this, ...args);
  };
});
