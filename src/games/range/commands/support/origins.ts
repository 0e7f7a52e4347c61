import { itemsOf } from "../../../../core/data/items.ts";
import type { AnyActor } from "../../../../core/data/types.ts";
import { escapeText } from "../../../../core/platform/markup.ts";
import { sameName } from "../../../../rules/names.ts";

/** Names the character's race or training, and gives its trait or ability. It changes no level. */
export async function takeOrigin(actor: AnyActor, { name, system }: Item.OfType<"origin">): Promise<void> {
  const { kind, gift, giftText } = system;
  await actor.update({ system: { [kind]: name } });
  if (!gift || actor.items.some((item) => sameName(item.name, gift))) return;
  const given = {
    kind: kind === "race" ? ("trait" as const) : ("ability" as const),
    description: giftText && `<p>${escapeText(giftText)}</p>`,
    givenBy: name,
  };
  await actor.createEmbeddedDocuments("Item", [{ name: gift, type: "trait", system: given }]);
}

/** What an earlier race and training gave. Undoing a creation leaves these, so the next one replaces them. */
export function giftIds(actor: AnyActor, keep: readonly string[] = []): string[] {
  return itemsOf(actor, "trait").flatMap(({ id, system }) =>
    id && system.givenBy && !keep.includes(system.givenBy) ? [id] : [],
  );
}
