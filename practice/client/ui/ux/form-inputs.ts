import { isPlainObject } from "../../../common/objects.ts";
import { element, type Data } from "../dom.ts";
import { localize } from "../text.ts";

/** What drawing an input needs to know about a data field. */
export interface FieldLike {
  fieldPath?: string;
  label?: string;
  hint?: string;
  choices?: unknown;
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  blank?: boolean;
}

export interface Choice {
  value: string;
  label: string;
  group?: string;
  disabled?: boolean;
}

const text = (value: unknown): string | undefined =>
  value === null || value === undefined ? undefined : String(value);

export function readChoices(source: unknown, config: Data = {}): Choice[] {
  const choices: unknown = typeof source === "function" ? source() : source;
  const { valueAttr = "value", labelAttr = "label", groupAttr = "group" } = config;
  const list = Object.entries(choices ?? {}).map(([key, entry]: [string, unknown]): Choice => {
    const fields = isPlainObject(entry) ? entry : { [String(labelAttr)]: entry };
    const label = String(fields[String(labelAttr)]);
    return {
      value: text(fields[String(valueAttr)]) ?? key,
      label: config.localize ? localize(label) : label,
      group: text(fields[String(groupAttr)]),
      disabled: Boolean(fields.disabled),
    };
  });
  if (config.sort) list.sort((a, b) => a.label.localeCompare(b.label));
  return typeof config.blank === "string" ? [{ value: "", label: config.blank }, ...list] : list;
}

export function createSelect(choices: Choice[], selected: unknown): HTMLSelectElement {
  const chosen = (selected instanceof Set || Array.isArray(selected) ? [...selected] : [selected]).map(text);
  const select = element("select");
  const groups = new Map<string, HTMLElement>();
  for (const { value, label, group, disabled } of choices) {
    if (group && !groups.has(group)) groups.set(group, select.appendChild(element("optgroup", { label: group })));
    const option = element("option", { value, disabled, selected: chosen.includes(value) }, label);
    (groups.get(group ?? "") ?? select).append(option);
  }
  return select;
}

function isA(field: object | null, name: string): boolean {
  return field !== null && (field.constructor.name === name || isA(Object.getPrototypeOf(field), name));
}

function bareInput(field: FieldLike, config: Data): HTMLElement {
  const value = text(config.value);
  const choices = config.options ?? config.choices ?? field.choices;
  if (isA(field, "BooleanField")) return element("input", { type: "checkbox", checked: Boolean(config.value) });
  if (choices) {
    const isPlainList = Array.isArray(choices) && !choices.some(isPlainObject);
    const listed = isPlainList ? choices.map((choice) => ({ value: choice, label: choice })) : choices;
    const select = createSelect(readChoices(listed, config), config.value);
    if (isA(field, "NumberField")) select.dataset.dtype = "Number";
    return select;
  }
  if (isA(field, "NumberField")) {
    const { min, max, step = field.integer ? 1 : "any" } = field;
    return element("input", { type: "number", value, min, max, step });
  }
  if (isA(field, "HTMLField")) {
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("value", value ?? "");
    editor.toggleAttribute("toggled", Boolean(config.toggled));
    editor.innerHTML = text(config.enriched) ?? "";
    return editor;
  }
  if (!isA(field, "StringField")) throw new Error(`A ${field.constructor.name} cannot be drawn as a form input`);
  return config.elementType === "textarea" ? element("textarea", {}, value) : element("input", { type: "text", value });
}

function configured(input: HTMLElement, config: Data): HTMLElement {
  const { id, placeholder, classes, name } = config;
  for (const [key, value] of Object.entries({ id, name, placeholder, class: classes })) {
    if (value) input.setAttribute(key, String(value));
  }
  for (const key of ["disabled", "readonly", "required", "autofocus"]) input.toggleAttribute(key, Boolean(config[key]));
  for (const [key, value] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${key}`, String(value));
  Object.assign(input.dataset, config.dataset);
  return input;
}

export function createTextInput(config: Data): HTMLElement {
  return configured(element("input", { type: "text", value: text(config.value) }), config);
}

export function createSelectInput(config: Data): HTMLElement {
  return configured(createSelect(readChoices(config.options, config), config.value), config);
}

/** A function given as `input` draws the field in place of its usual input. */
export function createInput(field: FieldLike | undefined, given: Data): HTMLElement {
  if (!field) throw new Error("A form input needs a data field that exists");
  const config: Data = { ...given, name: given.name ?? field.fieldPath };
  return typeof config.input === "function"
    ? config.input(field, config)
    : configured(bareInput(field, config), config);
}

/** As in Foundry, the label names the input only if the input has an id. */
export function createFormGroup(label: string, input: HTMLElement, hint?: string): HTMLElement {
  return element(
    "div",
    { class: "form-group" },
    element("label", { for: input.id || null }, label),
    element("div", { class: "form-fields" }, input),
    hint && element("p", { class: "hint" }, hint),
  );
}
