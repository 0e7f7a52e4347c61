import { sameName } from "../../../rules/names.ts";
import { nextSort } from "../../data/items.ts";
import type { AnyActor } from "../../data/types.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { actorTypeOf } from "../../registry.ts";
import { createMissing } from "./create-missing.ts";

/** The ids of the items that creation gave. Another creation, or a ready-made character, replaces them. */
export function kitIds(actor: AnyActor): string[] {
  return actor.items
    .filter((item) => !!foundry.utils.getProperty(item, `flags.${SYSTEM_ID}.kit`))
    .map(({ id }) => id ?? "");
}

/** Gives a new character its starting gear, found by name among the world's items and then the system's. */
export async function giveKit(actor: AnyActor, names: readonly string[]): Promise<void> {
  const packed: unknown[] = (await game.packs.get(`${SYSTEM_ID}.gear`)?.getDocuments()) ?? [];
  const known = [...game.items.contents, ...packed]
    .filter((item) => item instanceof Item)
    .filter(({ type }) => actorTypeOf(actor)?.items?.includes(type));
  const found = new Set(names.flatMap((name) => known.find((item) => sameName(item.name, name)) ?? []));
  const items = [...found].map((item, index) => {
    const { _id, name, type, img, system } = item.toObject();
    const flags: object = { [SYSTEM_ID]: { kit: true } };
    // Two tabs work out the same id.
    return {
      _id: `${actor.id?.slice(8)}${_id?.slice(8)}`,
      name,
      type,
      img,
      system,
      flags,
      sort: nextSort(actor) + index,
    };
  });
  await createMissing(actor.items, items, (data, options) => actor.createEmbeddedDocuments("Item", data, options));
}
