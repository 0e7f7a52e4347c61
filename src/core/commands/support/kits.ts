import { sameName } from "../../../rules/names.ts";
import type { AnyActor } from "../../data/types.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { createMissing } from "./create-missing.ts";

type KitItem = Item.CreateData & { _id: string };

/** The ids of the items that creation gave. Another creation, or a ready-made character, replaces them. */
export function kitIds(actor: AnyActor): string[] {
  return actor.items
    .filter((item) => !!foundry.utils.getProperty(item, `flags.${SYSTEM_ID}.kit`))
    .map(({ id }) => id ?? "");
}

/** Starting gear of this type, found by name among the world's items and then the system's. Two tabs give one owner the same ids. */
export async function kitItems(
  type: Item.SubType,
  names: readonly string[],
  owner = foundry.utils.randomID(),
): Promise<KitItem[]> {
  const packed: unknown[] = (await game.packs.get(`${SYSTEM_ID}.gear`)?.getDocuments()) ?? [];
  const known = [...game.items.contents, ...packed].filter((item) => item instanceof Item);
  // A kit is listed in English, and Babele keeps that name on what it translates.
  const found = names.flatMap(
    (name) =>
      known.find(
        (item) =>
          item.type === type && (sameName(item.name, name) || Object(item.flags).babele?.originalName === name.trim()),
      ) ?? [],
  );
  const flags: object = { [SYSTEM_ID]: { kit: true } };
  return [...new Set(found)].map((item, sort) => {
    const { _id, name, img, system } = item.toObject();
    return { _id: `${owner.slice(8)}${_id?.slice(8)}`, name, type, img, system, flags, sort };
  });
}

export async function giveKit(actor: AnyActor, type: Item.SubType, names: readonly string[]): Promise<void> {
  await createMissing("Item", actor.items, await kitItems(type, names, actor.id ?? undefined), { parent: actor });
}
