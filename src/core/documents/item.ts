import { setCount } from "../commands/count.ts";
import { set } from "../commands/set.ts";
import { changesFor, checkChanges } from "../commands/support/item-changes.ts";
import { isCharacter } from "../data/characters.ts";
import { fieldExcesses, refuseExcess } from "../data/limits.ts";
import { canHold } from "../data/stacks.ts";
import { defaultPicture, itemTypeOf } from "../registry.ts";
import { expanded, guardFormat, replacesSource, take } from "./hand-edits.ts";
import { LimitedItem } from "./limited-item.ts";

export class FailForwardItem<SubType extends Item.SubType = Item.SubType> extends LimitedItem<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = defaultPicture(data?.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  /** On a character, an edit of a replayed number, such as a skill's level, becomes an entry in its ledger. */
  override async update(
    data: Item.UpdateData | undefined,
    operation?: Item.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const changes = expanded(data);
    guardFormat(this, changes);
    const { replayed, isSkill, counted } = itemTypeOf(this) ?? {};
    const { actor, id } = this;
    if (!replayed || !id || !actor || !canHold(actor, this) || replacesSource(changes, operation))
      return super.update(data, operation);
    if (!isCharacter(actor)) {
      const quantity = counted && take(changes, "system.quantity");
      if (quantity !== undefined) await setCount(actor, id, quantity);
      return Object.keys(changes).length ? super.update(changes, operation) : this;
    }
    const name = String(Reflect.get(changes, "name") ?? this.name);
    if (isSkill && name !== this.name) {
      refuseExcess(fieldExcesses("Item", { name }, this._source));
      checkChanges(actor, changesFor(actor, { fields: [{ item: id, path: "name", to: name }] }));
    }
    const edits = replayed
      .map((number) => ({ ...number, to: take(changes, number.path) }))
      .filter(({ to }) => to !== undefined);
    if (!edits.length) return super.update(data, operation);
    // The numbers go first, so that a refusal changes nothing, unless one depends on a new limit.
    for (const { limit } of edits) {
      const max = limit && take(changes, limit);
      if (limit && max !== undefined) await super.update(expanded({ [limit]: max }), operation);
    }
    await set(actor, Object.fromEntries(edits.map(({ value, to }) => [value, { [id]: to }])));
    if (Object.keys(changes).length) await super.update(changes, operation);
    return this;
  }
}
