// Text that was typed into a sheet and could not be saved. It is kept until it is, even if the sheet is closed.

export type SheetDocument = Actor.Implementation | Item.Implementation;

export interface Unsaved {
  text: string;
  /** What the field held when the typing began. */
  base: string;
}

const kept = new Map<string, Map<string, Unsaved>>();

/** A document's unsaved texts, by their fields' paths. */
export function unsavedOf({ uuid }: SheetDocument): Map<string, Unsaved> {
  const texts = kept.get(uuid) ?? new Map<string, Unsaved>();
  kept.set(uuid, texts);
  return texts;
}

export function storedText(document: SheetDocument, path: string): string {
  return String(foundry.utils.getProperty(document, path));
}

/** A field's unsaved text. A save whose answer was lost may turn out to have arrived, and then there is none. */
export function unsavedAt(document: SheetDocument, path: string): Unsaved | undefined {
  const texts = unsavedOf(document);
  if (texts.get(path)?.text === storedText(document, path)) texts.delete(path);
  return texts.get(path);
}
