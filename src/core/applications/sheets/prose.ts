import { refuse } from "../../../rules/refusal.ts";
import { checkProse } from "../../data/prose-limit.ts";
import { isPlayedByUser } from "../../data/sharing.ts";
import { textOf } from "../../platform/markup.ts";
import type { Handler, Handlers } from "../../views/widgets.ts";
import { tryOrNotify } from "../buttons.ts";
import { refreshAll } from "../refresh.ts";
import { saveValue } from "./saving.ts";
import { storedText, unsavedAt, unsavedOf, type SheetDocument, type Unsaved } from "./unsaved.ts";

/** What the `prose` partial draws: a rich text field, as an editor if the user may edit it. */
export interface ProseContext {
  path: string;
  text: string;
  /** The stored text that `text` started from. */
  base: string;
  enriched: string;
  uuid: string;
  editable: boolean;
  /** Present when `text` is not saved. It `isCrossed` if someone else has saved `theirs` meanwhile. */
  unsaved?: { isCrossed: boolean; theirs: string };
}

/** Foundry's editor. Its `value` is the text as it is now, saved or not. */
type ProseEditor = HTMLElement & { value: string; isDirty?(): boolean };

/** The `prose` partial's context for one rich text field of a document. */
export async function proseOf(document: SheetDocument, path: string): Promise<ProseContext> {
  const stored = storedText(document, path);
  const editor = foundry.applications.ux.TextEditor.implementation;
  const actor = document instanceof Actor ? document : document.actor;
  // Sharing at a GM-less table does not open secret blocks, which the editor would show too.
  const mine = document.isOwner && (!actor || isPlayedByUser(actor));
  const enrich = (html: string): Promise<string> => editor.enrichHTML(html, { secrets: mine, relativeTo: document });
  const kept = mine ? unsavedAt(document, path) : undefined;
  const { text, base } = kept ?? { text: stored, base: stored };
  const unsaved = kept && { isCrossed: base !== stored, theirs: await enrich(stored) };
  return { path, text, base, enriched: await enrich(text), uuid: document.uuid, editable: mine, unsaved };
}

/** Saves rich text, unless the stored text is no longer `base`. Text that is not saved is kept for the sheet to show. */
async function saveRichText(document: SheetDocument, path: string, { text, base }: Unsaved): Promise<void> {
  try {
    const stored = storedText(document, path);
    if (text !== stored) {
      if (base !== stored) refuse("textCrossed", { name: document.name });
      checkProse(text, stored);
      await saveValue(document, { path, to: text });
      // A module's hook can cancel an update without an error. The server may also clean a text back to what it was.
      if (storedText(document, path) === stored && textOf(text) !== textOf(stored))
        refuse("notSaved", { name: document.name });
    }
    unsavedOf(document).delete(path);
  } catch (error) {
    unsavedOf(document).set(path, { text, base });
    throw error;
  } finally {
    refreshAll();
  }
}

/** Each editor's latest save, which its next one waits for. */
const editorSaves = new WeakMap<HTMLElement, Promise<unknown>>();

/** Saves what an editor holds now. */
export function saveEditor(document: SheetDocument, editor: ProseEditor): void {
  const { value: text, dataset } = editor;
  const save = async (): Promise<void> => {
    // A sheet also closes because its document was deleted.
    if (!(await fromUuid(document.uuid))) return;
    const path = editor.getAttribute("name") ?? "";
    await saveRichText(document, path, { text, base: dataset.base ?? "" });
    // It may have been opened again, and an open editor is not redrawn.
    dataset.base = storedText(document, path);
  };
  const earlier = editorSaves.get(editor) ?? Promise.resolve();
  editorSaves.set(
    editor,
    earlier.then(() => tryOrNotify(save)),
  );
}

function editorIn(sheet: HTMLElement): ProseEditor | null {
  return sheet.querySelector<ProseEditor>("prose-mirror");
}

/** Whether an editor is open, with text in it that was typed since. */
function isTypedIn(editor: ProseEditor | null): editor is ProseEditor {
  if (!editor?.querySelector('[contenteditable="true"]')) return false;
  return editor.isDirty?.() ?? editor.value !== editor.dataset.base;
}

/** Saves a sheet's editor if it has been typed in. */
export function saveOpenEditor(document: SheetDocument, sheet: HTMLElement): void {
  const editor = editorIn(sheet);
  if (isTypedIn(editor)) saveEditor(document, editor);
}

/** Saves unsaved text when the editor's Save is pressed again. The text is the same, so the editor reports no change. */
export function saveEditorAgain(document: SheetDocument, { target }: Event): void {
  const editor = target as ProseEditor;
  if (unsavedAt(document, editor.getAttribute("name") ?? "")?.text === editor.value) saveEditor(document, editor);
}

type ProseSheet = { document: SheetDocument; element: HTMLElement };

/** A button under unsaved text. `choose` gives the text to store. */
function settleText(choose: (mine: string, stored: string) => string): Handler<ProseSheet> {
  return async ({ document, element }, { value: path = "" }) => {
    const editor = editorIn(element);
    const mine = isTypedIn(editor) ? editor.value : unsavedAt(document, path)?.text;
    if (mine === undefined) return;
    const base = storedText(document, path);
    await saveRichText(document, path, { text: choose(mine, base), base });
    // An open editor is not redrawn, so it has to go.
    editorIn(element)?.remove();
  };
}

export const PROSE_ACTIONS: Handlers<ProseSheet> = {
  saveText: settleText((mine) => mine),
  saveBoth: settleText((mine, stored) => stored + mine),
  discardText: settleText((_mine, stored) => stored),
};
