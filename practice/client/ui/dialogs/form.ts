import { escapeHTML } from "../../utils/index.ts";
import { DialogV2, type DialogOptions } from "../api/dialog.ts";
import { element, type Data } from "../dom.ts";
import { createFormGroup, createSelect, type Choice } from "../ux/form-inputs.ts";

let lastId = 0;

export function labelled(label: string, input: HTMLElement, hint?: string): HTMLElement {
  input.id = `practice-field-${++lastId}`;
  return createFormGroup(label, input, hint);
}

export function select(name: string, choices: Choice[], selected?: unknown): HTMLSelectElement {
  return Object.assign(createSelect(choices, selected), { name });
}

/** Resolves to the values of the fields by name, or to null if the dialog is closed. */
export async function ask(
  title: string,
  fields: HTMLElement[],
  ok: DialogOptions["ok"],
  options: DialogOptions = {},
): Promise<Data | null> {
  const values = await DialogV2.input({ window: { title }, content: element("div", {}, ...fields), ok, ...options });
  return values as Data | null;
}

export async function confirmDialog(title: string, text: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: `<p>${escapeHTML(text)}</p>` })) === true;
}
