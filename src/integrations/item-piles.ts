import { allGames, itemTypeOf } from "../core/registry.ts";

/** The module reads an item with `toObject`, and writes all of it back. Both would meet only the starting values. */
function goThroughLedgers(): void {
  const item: Item.Implementation = CONFIG.Item.documentClass.prototype;
  const actor: Actor.Implementation = CONFIG.Actor.documentClass.prototype;
  const { toObject } = item;
  const { updateEmbeddedDocuments } = actor;
  Object.assign(item, {
    toObject(this: Item.Implementation, source?: boolean): unknown {
      const data = toObject.call(this, source);
      return itemTypeOf(this)?.counted ? { ...data, system: this.system.toObject?.(false) } : data;
    },
  });
  Object.assign(actor, {
    async updateEmbeddedDocuments(
      this: Actor.Implementation,
      name: "Item",
      updates: Item.Source[],
      options?: object,
    ): Promise<unknown> {
      // Only a whole item has a type.
      if (!updates?.every((each) => itemTypeOf(each)?.counted))
        return updateEmbeddedDocuments.call(this, name, updates, options);
      return Promise.all(
        updates.map(({ _id, flags, system }) =>
          this.items.get(_id ?? "")?.update({ flags, system: { quantity: Object(system).quantity } }),
        ),
      );
    },
  });
}

/** Tells Item Piles what can be carried, and keeps counts, wear and ammunition true when it moves things. */
export function itemPiles(): void {
  Hooks.on("item-piles-ready", () => {
    const types = allGames().flatMap(({ items }) => Object.keys(items));
    Reflect.get(game, "itempiles").API.addSystemIntegration({
      VERSION: "1",
      ACTOR_CLASS_TYPE: "person",
      ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
      ITEM_FILTERS: [{ path: "type", filters: types.filter((type) => !itemTypeOf({ type })?.counted).join() }],
      // A stack has one wear and one load, so things that differ in those stay apart.
      ITEM_SIMILARITIES: ["name", "type", "system.wear.value", "system.fired"],
    });
    goThroughLedgers();
  });
}
