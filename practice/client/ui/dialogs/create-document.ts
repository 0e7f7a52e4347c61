import type { Document } from "../../documents/document.ts";
import { CONST, game } from "../../globals.ts";
import { element, type Data } from "../dom.ts";
import { sheetFor } from "../sheets/registry.ts";
import { localize, typeLabel } from "../text.ts";
import { ask, labelled, select } from "./form.ts";

interface Creatable {
  documentName: string;
  create(data: Data, options?: Data): Promise<unknown>;
}

export async function createDocumentDialog(
  cls: Creatable,
  data: Data = {},
  createOptions: Data = {},
  { types }: { types?: string[] } = {},
): Promise<Document | null> {
  const { documentName } = cls;
  const offered = (game.documentTypes[documentName] ?? [])
    .filter((type) => type !== CONST.BASE_DOCUMENT_TYPE && (types?.includes(type) ?? true))
    .map((value) => ({ value, label: typeLabel(documentName, value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  if (types && !offered.length) throw new Error(`None of the given types is a type of ${documentName}`);

  const title = localize("DOCUMENT.Create", { type: typeLabel(documentName) });
  const name = element("input", { type: "text", name: "name", value: String(data.name ?? ""), autofocus: true });
  const fields = [labelled(localize("Name"), name)];
  if (offered.length) fields.push(labelled(localize("Type"), select("type", offered, data.type)));
  const values = await ask(title, fields, { label: title });
  if (!values) return null;

  values.name = String(values.name).trim() || typeLabel(documentName, values.type);
  const created = (await cls.create({ ...data, ...values }, createOptions)) as Document | undefined;
  if (created && createOptions.renderSheet !== false) await sheetFor(created)?.render({ force: true });
  return created ?? null;
}
