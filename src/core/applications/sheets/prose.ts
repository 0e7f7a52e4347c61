import { isPlayedByUser } from "../../data/sharing.ts";

/** What the `prose` partial draws: a rich text field, as an editor if the user may edit it. */
export interface ProseContext {
  path: string;
  text: string;
  enriched: string;
  uuid: string;
  editable: boolean;
}

/** The `prose` partial's context for one rich text field of a document. */
export async function proseOf(
  document: Actor.Implementation | Item.Implementation,
  path: string,
): Promise<ProseContext> {
  const text = String(foundry.utils.getProperty(document, path));
  const editor = foundry.applications.ux.TextEditor.implementation;
  const actor = document instanceof Actor ? document : document.actor;
  // Sharing at a GM-less table does not open secret blocks, which the editor would show too.
  const mine = document.isOwner && (!actor || isPlayedByUser(actor));
  const enriched = await editor.enrichHTML(text, { secrets: mine, relativeTo: document });
  return { path, text, enriched, uuid: document.uuid, editable: mine };
}
