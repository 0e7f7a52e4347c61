import { LIMITS, requiredText, wholeNumber } from "../../../rules/input.ts";
import { tryOrNotify } from "../buttons.ts";

// How actors' and items' sheets save what is typed into them.

interface Editable {
  update(changes: object): Promise<unknown>;
}

function valueOf(input: HTMLInputElement): unknown {
  const { whole, min, max, blank } = input.dataset;
  if (blank !== undefined && !input.value.trim()) return null;
  if (whole) return wholeNumber(input.value, whole, Number(min), Number(max));
  if (input.getAttribute("name") === "name") return requiredText(input.value, "name", LIMITS.name);
  return input.type === "checkbox" ? input.checked : input.value;
}

/**
 * Saves the one field that changed, and says whether the event was a field's. Submitting the whole form would
 * write back every other value as this tab last saw it.
 */
export function saveField(document: Actor.Implementation | Item.Implementation, event: Event): boolean {
  const input = event.target as HTMLInputElement;
  const path = input.getAttribute("name") ?? input.dataset.path;
  if (!path) return false;
  const { item } = input.dataset;
  const target: Editable | undefined = item && document instanceof Actor ? document.items.get(item) : document;
  const typed = input.value;
  void tryOrNotify(() => target?.update({ [path]: valueOf(input) })).then((saved) => {
    if (input.localName !== "input" || input.value !== typed) return;
    // "01" and "1" are one number, so nothing may have been redrawn.
    if (saved && !input.dataset.whole) input.defaultValue = typed;
    else if (!saved || Number(typed) === Number(input.defaultValue)) input.value = input.defaultValue;
    else input.defaultValue = typed;
  });
  return true;
}

/** All that a whole-form submit may save: the portrait, which Foundry's picker sets that way. */
export function portraitOnly(submitted: object): { img?: unknown } {
  return "img" in submitted ? { img: submitted.img } : {};
}

/** Foundry's picker wants the click on the image itself, so the image has to answer the keys that a button would. */
export function clickPortrait(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (!target.matches(".ff-portrait") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  target.click();
}

type ListConfig = Parameters<typeof foundry.applications.fields.createSelectInput>[0];

type WholeConfig = foundry.applications.fields.FormInputConfig<unknown> & { whole: string; max?: number };

/**
 * The `input` for `{{formGroup}}` on a whole number, whose `whole` names it in a refusal. It is a text box, so that
 * "abc" is refused by name and not read as blank.
 */
export function wholeInput(
  field: { min?: number; max?: number },
  { whole, max = field.max, ...config }: WholeConfig,
): HTMLElement {
  const dataset = { whole, min: String(field.min), max: String(max) };
  const input = foundry.applications.fields.createTextInput({ ...config, value: String(config.value), dataset });
  input.autocomplete = "off";
  return input;
}

/** The `input` for `{{formGroup}}` on a string that may be stored blank, but is chosen from its `options` alone. */
function listInput(_field: unknown, config: ListConfig): HTMLElement {
  return foundry.applications.fields.createSelectInput(config);
}

/** What a template needs to draw a document's own fields with `{{formGroup}}`. */
export function fieldsContext({ system }: { system: unknown }): {
  systemFields?: unknown;
  wholeInput: typeof wholeInput;
  listInput: typeof listInput;
} {
  return {
    systemFields: system instanceof foundry.abstract.TypeDataModel ? system.schema.fields : undefined,
    wholeInput,
    listInput,
  };
}
