import { isItem } from "../../../core/data/items.ts";

/** The GM's own races and trainings, then those of every compendium that the user can see. */
export async function origins(): Promise<Item.OfType<"origin">[]> {
  const found: unknown[] = [...game.items.contents];
  for (const pack of game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible)) {
    const wanted = pack.index.filter((entry) => "type" in entry && entry.type === "origin");
    found.push(...(await Promise.all(wanted.map(({ _id }) => pack.getDocument(_id)))));
  }
  return found.filter((item) => item instanceof Item).filter((item) => isItem(item, "origin"));
}
