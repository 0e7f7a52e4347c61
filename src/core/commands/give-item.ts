import { refuse } from "../../rules/refusal.ts";
import { isCharacter } from "../data/characters.ts";
import { itemsNamed, nextSort } from "../data/items.ts";
import type { AnyActor } from "../data/types.ts";
import { actorTypeOf, itemTypeOf } from "../registry.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";

/** Gives a character an item from a compendium, the directory or another character. */
export const giveItem = command(
  async (actor: AnyActor, item: Item.Implementation): Promise<Item.Implementation | undefined> => {
    const names = { name: owned(actor).name, item: item.name };
    const type = itemTypeOf(item);
    if (!actorTypeOf(actor)?.items?.includes(item.type)) refuse("wrongItem", names);
    if (type?.give) return void (await type.give(actor, item));
    if (type?.isSkill && itemsNamed(actor, item.type, item.name).length) refuse("hasSkill", names);
    const source: Item.CreateData = item.pack ? game.items.fromCompendium(item) : item.toObject();
    // From another character it arrives as it is now, not as it started.
    const now = isCharacter(item.actor) ? item.system.toObject?.(false) : {};
    const [created] = await actor.createEmbeddedDocuments("Item", [
      { ...source, sort: nextSort(actor), system: { ...source.system, ...now } },
    ]);
    return created;
  },
);
