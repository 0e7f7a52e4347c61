import { isEmptied } from "../data/items.ts";
import { fieldExcesses, itemExcesses, refuseExcess } from "../data/limits.ts";
import { expanded } from "./hand-edits.ts";

/** Holds the limits on items, however they are created or changed. */
export class LimitedItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** `_preCreate` sees one item at a time, so it could not count a batch. */
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    data: Array<Item.Implementation | Item.CreateData> | undefined,
    operation?: foundry.abstract.Document.Database.CreateOperation<Item.Database.Create<Temporary>>,
  ): Promise<Array<Item.TemporaryIf<Temporary>>> {
    // A copy of an item that the actor has comes with that item's id.
    const items = (data ?? []).map((item) => ({
      ...expanded(item instanceof Item ? item.toObject() : item),
      _id: "new",
    }));
    const parent: unknown = operation?.parent;
    refuseExcess(
      parent instanceof Actor
        ? itemExcesses(
            { items },
            { items: parent.items.filter((item) => !isEmptied(item)).map((item) => item._source) },
          )
        : items.flatMap((item) => fieldExcesses("Item", item)),
    );
    return super.createDocuments(data, operation);
  }

  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    refuseExcess(fieldExcesses("Item", changes, this._source));
    return (await super._preUpdate(changes, options, user)) === false ? false : undefined;
  }
}
