import { clamp, LIMITS, list, optionalText, readNumber, requiredText, wholeNumber } from "../../../rules/input.ts";
import { nudge } from "../../commands/nudge.ts";
import { numeral, t } from "../../platform/language.ts";
import { notify } from "../../platform/markup.ts";
import { actorTypeOf } from "../../registry.ts";
import { tryOrNotify } from "../buttons.ts";
import { refreshAll } from "../refresh.ts";
import { ignoreHeldEnter } from "../repeats.ts";
import { saveEditor, saveEditorAgain, saveOpenEditor } from "./prose.ts";
import { saveValue } from "./saving.ts";
import { unsavedAt, unsavedOf, type SheetDocument } from "./unsaved.ts";

// How actors' and items' sheets save what is typed into them.

/** The fields that hold a name. Any other text has the limit of a text. */
const NAME_PATHS = /^(name|system\.(race|training|gift))$/;

/** Splits "=5" or "+2" as a token's bar does: an equals sign marks a value, and any other sign may mark a change. */
function readSign(typed: string): { number: string; isSigned: boolean } {
  return { number: typed.replace(/^\s*[=＝]/, ""), isSigned: !!readNumber(typed)?.signed };
}

async function saveNumber(document: SheetDocument, path: string, input: HTMLInputElement): Promise<void> {
  const { whole = "", label, blank } = input.dataset;
  const [min, max] = [Number(input.dataset.min), Number(input.dataset.max)];
  const save = (to: number | null): Promise<void> => saveValue(document, { path, to, label, shown: chosenText(input) });
  if (blank !== undefined && !input.value.trim()) return save(null);
  const { number, isSigned } = readSign(input.value);
  if (isSigned && min >= 0) {
    const most = Number(input.dataset.maxChange ?? max);
    const by = wholeNumber(number, whole, -most, most);
    const bar =
      document instanceof Actor && actorTypeOf(document)?.bars?.find((name) => path === `system.${name}.value`);
    if (bar) return nudge(document, bar, by);
    return save(clamp(Number(foundry.utils.getProperty(document, path)) + by, min, max));
  }
  const value = wholeNumber(number, whole, min, max);
  // A field that shows its sign needs no explaining.
  const isAmbiguous = isSigned && !readSign(input.defaultValue).isSigned && Number(input.defaultValue) !== 0;
  await save(value);
  if (isAmbiguous) notify("info", t("Sheet.signed", { field: t(`Field.${whole}`), value: numeral(value) }));
}

function chosenText(input: HTMLElement): string | undefined {
  const { options, selectedIndex = -1 } = input as Partial<HTMLSelectElement>;
  return options?.[selectedIndex]?.text;
}

function typedValue(path: string, input: HTMLInputElement): unknown {
  if (input.type === "checkbox") return input.checked;
  if (path === "name") return requiredText(input.value, "name", LIMITS.name);
  // A box of several lines is a list of texts.
  const max = NAME_PATHS.test(path) ? LIMITS.name : LIMITS.text;
  for (const line of list(input.value.split("\n"), "text")) optionalText(line, "text", max);
  return input.value.trim();
}

/** Saves a field that is no number. Text that is refused stays in its box. */
async function saveTyped(document: SheetDocument, path: string, input: HTMLInputElement): Promise<void> {
  const text = input.value.trim();
  unsavedOf(document).delete(path);
  try {
    const { label } = input.dataset;
    await saveValue(document, { path, to: typedValue(path, input), label, shown: chosenText(input) });
  } catch (error) {
    if (text && input.matches('[type="text"], textarea')) unsavedOf(document).set(path, { text, base: "" });
    throw error;
  }
}

/**
 * Saves the one field that changed, and says whether the event was a field's. Submitting the whole form would
 * write back every other value as this tab last saw it.
 */
export function saveField(sheet: SheetDocument, event: Event): boolean {
  const input = event.target as HTMLInputElement;
  const path = input.getAttribute("name") ?? input.dataset.path;
  if (!path) return false;
  const { item, whole } = input.dataset;
  const document = item && sheet instanceof Actor ? sheet.items.get(item) : sheet;
  if (!document) return true;
  if (input.localName === "prose-mirror") {
    saveEditor(document, input);
    return true;
  }
  const typed = input.value;
  void tryOrNotify(() => (whole ? saveNumber : saveTyped)(document, path, input)).then((saved) => {
    // A redraw leaves a box alone while it differs from its `defaultValue`.
    if (input.matches('[type="text"], textarea') && input.value === typed) {
      if (!saved && !unsavedAt(document, path)) input.value = input.defaultValue;
      else if (saved) input.value = input.defaultValue = String(foundry.utils.getProperty(document, path) ?? "");
    }
    refreshAll();
  });
  return true;
}

/** Puts text that could not be saved back in its boxes, and marks them. Call it after each render. */
export function showUnsaved(document: SheetDocument, sheet: HTMLElement): void {
  for (const input of sheet.querySelectorAll<HTMLInputElement>("input[name], textarea[name]")) {
    const unsaved = unsavedAt(document, input.name);
    input.ariaInvalid = unsaved ? "true" : null;
    if (!unsaved) continue;
    input.title = t("Sheet.unsaved");
    if (input.value === input.defaultValue) input.value = unsaved.text;
  }
}

/** Saves what is still being typed. Call it before the sheet closes. */
export function saveTyping(document: SheetDocument, sheet: HTMLElement): void {
  saveOpenEditor(document, sheet);
  const focused = sheet.querySelector<HTMLElement>("input:focus, textarea:focus");
  // Leaving a box is what makes it report a change.
  focused?.blur();
  focused?.focus();
}

/** Adds the listeners that every sheet has. */
export function listenToSheet(document: () => SheetDocument, sheet: HTMLElement): void {
  sheet.addEventListener("save", (event) => saveEditorAgain(document(), event));
  sheet.addEventListener("keydown", (event) => {
    if (event.repeat) return ignoreHeldEnter(event);
    clickPortrait(event);
    // Unsaved text that is left as it is reports no change, so Enter tries it again.
    const { name, value, localName } = event.target as HTMLInputElement;
    if (event.key === "Enter" && localName === "input" && unsavedAt(document(), name)?.text === value.trim())
      saveField(document(), event);
  });
}

/** Foundry's picker wants the click on the image itself, so the image has to answer the keys that a button would. */
function clickPortrait(event: KeyboardEvent): void {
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
  field: { min?: number; max?: number; nullable?: boolean },
  { whole, max = field.max, ...config }: WholeConfig,
): HTMLElement {
  const dataset = { whole, min: String(field.min), max: String(max), ...(field.nullable && { blank: "" }) };
  const input = foundry.applications.fields.createTextInput({ ...config, value: String(config.value ?? ""), dataset });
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
