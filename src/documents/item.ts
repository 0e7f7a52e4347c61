import { command } from "../commands/run.ts";
import { expanded, replacesSource, take } from "./hand-edits.ts";

/** For each type, the replayed number and what `set` calls it. */
const REPLAYED: Partial<Record<string, [path: string, edit: "skills" | "wear"]>> = {
  skill: ["system.level", "skills"],
  gear: ["system.wear.value", "wear"],
};

export class FailForwardItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** On a character, an edit of a level or of wear becomes an entry in that character's ledger. */
  override async update(
    data: Item.UpdateData | undefined,
    operation?: Item.Database.UpdateOperation,
  ): Promise<this | undefined> {
    const changes = expanded(data);
    const replayed = REPLAYED[this.type];
    const { actor, id } = this;
    if (!replayed || !id || actor?.type !== "adventurer" || replacesSource(changes, operation))
      return super.update(data, operation);
    const value = take(changes, replayed[0]);
    if (value === undefined) return super.update(data, operation);
    // The rest goes first, because it may raise the most wear that the item can take.
    if (Object.keys(changes).length) await super.update(changes, operation);
    await command("set")(actor, { [replayed[1]]: { [id]: value } });
    return this;
  }
}
