import type { Document } from "../../documents/document.ts";
import { element } from "../dom.ts";
import { localize } from "../text.ts";
import { ask, labelled } from "./form.ts";

export async function importData(target: Document): Promise<void> {
  const name = String(target.name);
  const fields = [
    element("p", {}, localize("DOCUMENT.ImportDataHint", { name })),
    labelled(localize("DOCUMENT.ImportSource"), element("input", { type: "file", name: "data", accept: ".json" })),
  ];
  const chosen = await ask(localize("DOCUMENT.ImportData", { name }), fields, {
    label: "DOCUMENT.Import",
    icon: "fa-solid fa-file-import",
    callback: (_event, { form }) => ({ file: new FormData(form ?? undefined).get("data") }),
  });
  if (!chosen) return;
  if (!(chosen.file instanceof File) || !chosen.file.name) throw new Error(localize("DOCUMENT.ImportNoFile"));
  await target.importFromJSON(await chosen.file.text()).catch((error: unknown) => {
    // A system may have said why already.
    const shown = Array.from(document.querySelectorAll(".notification p"), ({ textContent }) => textContent);
    if (!(error instanceof Error && shown.includes(error.message))) throw error;
  });
}
