import { takeOrigin } from "../../games/range/commands/support/origins.ts";
import { refuse } from "../../rules/refusal.ts";
import { isActor, type AnyActor } from "../data/actors.ts";
import { isItem, itemsNamed } from "../data/items.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";

const ACCEPTED: Partial<Record<string, string[]>> = {
  adventurer: ["skill", "gear", "trait", "origin"],
  worldliner: ["expertise", "equipment"],
};

/** Gives a character an item from a compendium, the directory or another character. */
export const giveItem = command(
  async (actor: AnyActor, item: Item.Implementation): Promise<Item.Implementation | undefined> => {
    const names = { name: owned(actor).name, item: item.name };
    if (!ACCEPTED[actor.type]?.includes(item.type)) refuse("wrongItem", names);
    if (isItem(item, "origin")) return void (await takeOrigin(actor, item));
    const isSkill = item.type === "skill" || item.type === "expertise";
    if (isSkill && itemsNamed(actor, item.type, item.name).length) refuse("hasSkill", names);
    const source: Item.CreateData = item.pack ? game.items.fromCompendium(item) : item.toObject();
    // From another character it arrives as it is now, not as it started.
    const now =
      isActor(item.actor, "adventurer") || isActor(item.actor, "worldliner") ? item.system.toObject?.(false) : {};
    const sort = Math.max(0, ...actor.items.map((each) => each.sort)) + 1000;
    const [created] = await actor.createEmbeddedDocuments("Item", [
      { ...source, sort, system: { ...source.system, ...now } },
    ]);
    return created;
  },
);
