import type { Document } from "../../documents/document.ts";
import { game } from "../../globals.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { notifications } from "../notifications.ts";

interface Registration {
  id: string;
  documentName: string;
  sheet: typeof DocumentSheetV2;
  types?: string[];
  makeDefault?: boolean;
}

type DocumentClass = { documentName: string };

let registrations: Registration[] = [];
const sheets = new WeakMap<Document, DocumentSheetV2>();

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: DocumentClass,
    scope: string,
    sheet: typeof DocumentSheetV2,
    { types, makeDefault }: Pick<Registration, "types" | "makeDefault"> = {},
  ): void {
    if (!(sheet.prototype instanceof DocumentSheetV2)) throw new Error(`${sheet.name} must extend DocumentSheetV2`);
    // Hooks are named after classes, and modules expect these names' hooks to come from the old jQuery sheets.
    if (sheet.name === `${documentName}Sheet` && scope !== "core")
      throw new Error(`${sheet.name} is the name of one of Foundry's own sheets`);
    const unknown = types?.find((type) => !game.documentTypes[documentName]?.includes(type));
    if (unknown)
      throw new Error(`${sheet.name} is registered for "${unknown}", which is not a type of ${documentName}`);
    registrations.push({ id: `${scope}.${sheet.name}`, documentName, sheet, types, makeDefault });
  },

  unregisterSheet({ documentName }: DocumentClass, scope: string, sheet: { name: string }): void {
    const id = `${scope}.${sheet.name}`;
    registrations = registrations.filter((entry) => entry.id !== id || entry.documentName !== documentName);
  },
};

/** The document's one sheet, made on first use. */
export function sheetFor(document: Document): DocumentSheetV2 | null {
  const fitting = registrations.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(String(document._source.type)) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (chosen && sheets.get(document)?.constructor !== chosen.sheet)
    sheets.set(document, new chosen.sheet({ document }));
  return sheets.get(document) ?? null;
}

export async function openSheet(document: Document | null | undefined): Promise<void> {
  const isPage = document?.documentName === "JournalEntryPage";
  const shown = isPage ? document.parent : document;
  const sheet = shown && sheetFor(shown);
  if (sheet) await sheet.render({ force: true, ...(isPage ? { pageId: document.id } : {}) });
  else notifications.warn("SHEETS.None", { localize: true });
}
