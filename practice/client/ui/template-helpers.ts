import { game } from "../globals.ts";
import { element, type Data } from "./dom.ts";
import { Handlebars } from "./templates.ts";
import { localize } from "./text.ts";
import { createFormGroup, createInput, createSelect, readChoices, type FieldLike } from "./ux/form-inputs.ts";

type Call = { hash: Data };
type Markup = InstanceType<typeof Handlebars.SafeString>;

const markup = (html: string): Markup => new Handlebars.SafeString(html);

function numberFormat(value: unknown, { hash }: Call): string {
  const digits = Number(hash.decimals ?? 0);
  const signDisplay = hash.sign ? "always" : "auto";
  return Number(value).toLocaleString(game.i18n.lang, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay,
  });
}

function numberInput(value: unknown, { hash }: Call): Markup {
  const input = element("input", { type: "number", value: String(value ?? "") });
  for (const [name, setting] of Object.entries(hash)) if (setting !== false) input.setAttribute(name, String(setting));
  return markup(input.outerHTML);
}

function radioBoxes(name: string, choices: unknown, { hash }: Call): Markup {
  const boxes = readChoices(choices, hash).map(({ value, label }) => {
    const input = element("input", { type: "radio", name, value, checked: String(hash.checked) === value });
    return element("label", { class: "checkbox" }, input, label).outerHTML;
  });
  return markup(boxes.join(""));
}

function formGroup(field: FieldLike | undefined, { hash }: Call): Markup {
  const id = hash.id ?? (hash.rootId && `${String(hash.rootId)}-${String(hash.name ?? field?.fieldPath)}`);
  const input = createInput(field, { ...hash, id, classes: undefined });
  const show = (text: unknown): string => (hash.localize ? localize(String(text)) : String(text));
  const group = createFormGroup(
    show(hash.label ?? (field?.label || field?.fieldPath)),
    input,
    show(hash.hint ?? field?.hint ?? ""),
  );
  group.className = [group.className, hash.stacked && "stacked", hash.classes].filter(Boolean).join(" ");
  return markup(group.outerHTML);
}

/** Only helpers that both generations are known to have, so that a template which needs another fails here first. */
export function registerHelpers(): void {
  Handlebars.registerHelper({
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // Foundry does not escape what it joins.
    concat: (...values: unknown[]) => markup(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Call) => hash,
    localize: (key: unknown, { hash }: { hash: Record<string, string> }) =>
      localize(String(key ?? ""), Object.keys(hash).length ? hash : undefined),
    numberFormat,
    numberInput,
    radioBoxes,
    selectOptions: (choices: unknown, { hash }: Call) =>
      markup(createSelect(readChoices(choices, hash), hash.selected).innerHTML),
    formInput: (field: FieldLike | undefined, { hash }: Call) => markup(createInput(field, hash).outerHTML),
    formGroup,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
