import { refuse } from "../../rules/refusal.ts";
import { set } from "../commands/set.ts";
import { itemsNamed } from "../data/items.ts";
import { withLocalizedRefusal } from "../platform/refusals.ts";
import { expanded, guardFormat, replacesSource, take } from "./hand-edits.ts";

/** For each type, the replayed number, what `set` calls it, and the type of actor that replays it. */
const REPLAYED: Partial<Record<string, [path: string, edit: "skills" | "wear", on: string]>> = {
  skill: ["system.level", "skills", "adventurer"],
  gear: ["system.wear.value", "wear", "adventurer"],
  expertise: ["system.bonus", "skills", "worldliner"],
};

export class FailForwardItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** On a character, an edit of a level or of wear becomes an entry in that character's ledger. */
  override async update(
    data: Item.UpdateData | undefined,
    operation?: Item.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const changes = expanded(data);
    guardFormat(this, changes);
    const replayed = REPLAYED[this.type];
    const { actor, id } = this;
    if (!replayed || !id || actor?.type !== replayed[2] || replacesSource(changes, operation))
      return super.update(data, operation);
    const name = String(Reflect.get(changes, "name") ?? this.name);
    const renamed = replayed[1] === "skills" && name !== this.name;
    if (renamed && itemsNamed(actor, this.type, name).some((other) => other.id !== id))
      withLocalizedRefusal(() => refuse("hasSkill", { name: actor.name, item: name }));
    const value = take(changes, replayed[0]);
    if (value === undefined) return super.update(data, operation);
    // The number goes first, so that a refusal changes nothing, unless it depends on a new limit.
    const limit = take(changes, "system.wear.max");
    if (limit !== undefined) await super.update(expanded({ "system.wear.max": limit }), operation);
    await set(actor, { [replayed[1]]: { [id]: value } });
    if (Object.keys(changes).length) await super.update(changes, operation);
    return this;
  }
}
