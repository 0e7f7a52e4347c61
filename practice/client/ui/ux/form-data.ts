import type { Data } from "../dom.ts";

type Field = HTMLElement & { name: string; value: string; disabled?: boolean; readOnly?: boolean };

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function read(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map((option) => cast(option.value, dtype));
  }
  if (!(field instanceof HTMLInputElement)) return cast(field.value, dtype);
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  const isNumber = field.type === "number" || field.type === "range";
  return cast(field.value, dtype ?? (isNumber ? "Number" : undefined));
}

function readGroup(fields: Field[]): unknown {
  if (fields.every((field) => field.matches("[type=radio]"))) {
    const checked = fields.find((field) => field.matches(":checked"));
    return checked ? read(checked) : null;
  }
  // Inputs that share a name submit an array.
  return fields.length > 1 ? fields.map(read) : fields.map(read)[0];
}

/** A form's values, typed, in `object` under their flat names. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map<string, Field[]>();
    for (const field of form.querySelectorAll<Field>(":is(input, select, textarea, prose-mirror)[name]")) {
      if (!field.name || (!disabled && field.matches(":disabled")) || (!readonly && field.readOnly)) continue;
      groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of groups) this.set(name, String((this.object[name] = readGroup(fields))));
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      if (image.dataset.edit) this.object[image.dataset.edit] = image.getAttribute("src");
    }
  }
}
