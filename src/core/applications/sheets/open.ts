import { renderOptions } from "../../platform/generation.ts";

/** Shows a document's sheet. A failure to draw is only logged, so that a dialog whose work is saved does not offer to do it again. */
export async function openSheet(document: { sheet: object | null } | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(renderOptions()).catch(console.error);
}
