import { command } from "../../commands/run.ts";
import { plays } from "../../data/sharing.ts";
import { LIMITS, requiredText, wholeNumber } from "../../rules/input.ts";
import { attempt, type Handlers } from "../apps/press.ts";

/** A sheet's content and behaviour. Sheets register at start-up; their screens load when one is first opened. */
export interface Screen<Sheet> {
  context(sheet: Sheet): Promise<object> | object;
  actions: Handlers<Sheet>;
}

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
  void attempt(() => target?.update({ [path]: valueOf(input) })).then((saved) => {
    if (input.localName !== "input" || input.value !== typed) return;
    // "01" and "1" are one number, so nothing may have been redrawn.
    if (saved && !input.dataset.whole) input.defaultValue = typed;
    else if (!saved || Number(typed) === Number(input.defaultValue)) input.value = input.defaultValue;
    else input.defaultValue = typed;
  });
  return true;
}

/** All that a whole-form submit may save: the portrait, which core's picker sets that way. */
export function portraitOnly(submitted: object): object {
  return "img" in submitted ? { img: submitted.img } : {};
}

/** Core's picker wants the click on the image itself, so the image has to answer the keys that a button would. */
export function pressPortrait(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (!target.matches(".ff-portrait") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  target.click();
}

/** The context of the `prose` partial. */
export async function proseOf(document: Actor.Implementation | Item.Implementation, path: string): Promise<object> {
  const text = String(foundry.utils.getProperty(document, path));
  const editor = foundry.applications.ux.TextEditor.implementation;
  const actor = document instanceof Actor ? document : document.actor;
  // Sharing at a GM-less table does not open secret blocks, which the editor would show too.
  const mine = document.isOwner && (!actor || plays(actor));
  const enriched = await editor.enrichHTML(text, { secrets: mine, relativeTo: document });
  return { path, text, enriched, uuid: document.uuid, editable: mine };
}

export const undoAction: Handlers<{ actor: Actor.Implementation }>[string] = ({ actor }, { value }) =>
  command("undo")(actor, value);
