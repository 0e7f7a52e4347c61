// What a sidebar directory and a pack's window share.
import type { DocumentName } from "../../../common/document-types.ts";
import type { Source } from "../../../common/objects.ts";
import { game } from "../../globals.ts";
import type { Data } from "../dom.ts";
import { typeLabel } from "../text.ts";

const PERMISSIONS: Partial<Record<DocumentName, string>> = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE" };

export function mayCreate(documentName: DocumentName): boolean {
  return game.user.can(PERMISSIONS[documentName] ?? "ASSISTANT");
}

export function entryId(target: EventTarget | null): string {
  return (target instanceof Element && target.closest<HTMLElement>("[data-entry-id]")?.dataset.entryId) || "";
}

/** The rows of `directory.hbs`, by name. */
export function entryRows(documentName: DocumentName, records: Source[], hasMenu: (id: string) => boolean): Data[] {
  return records
    .map(({ _id, name, img = "icons/svg/book.svg", type }) => {
      const id = String(_id);
      return { id, name: String(name), img, hasMenu: hasMenu(id), type: typeLabel(documentName, type) };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}
