import { refuse } from "../../../rules/refusal.ts";
import { editSheet } from "../../commands/edit-sheet.ts";
import type { WantedField } from "../../commands/support/item-changes.ts";
import { isCharacter } from "../../data/characters.ts";
import { itemTypeOf } from "../../registry.ts";
import type { SheetDocument } from "./unsaved.ts";

/** Saves one field. A change to a character's item, or to a field with a `label`, gets a row in History. */
export async function saveValue(document: SheetDocument, field: Omit<WantedField, "item">): Promise<void> {
  // Foundry would hold the write until the connection is back, and say nothing.
  if (!game.socket.connected) refuse("offline");
  const { path, to } = field;
  if (document instanceof Actor) {
    await (field.label ? editSheet(document, () => ({ fields: [field] })) : document.update({ [path]: to }));
    return;
  }
  const { actor, id } = document;
  // `update` makes an entry of a replayed number.
  const isRecorded =
    isCharacter(actor) && id && !itemTypeOf(document)?.replayed?.some((number) => number.path === path);
  await (isRecorded ? editSheet(actor, () => ({ fields: [{ ...field, item: id }] })) : document.update({ [path]: to }));
}
