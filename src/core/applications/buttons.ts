import { Refusal } from "../../rules/refusal.ts";
import { notify } from "../platform/markup.ts";
import { localizeRefusal } from "../platform/refusals.ts";

/** What a button was pressed with: its `data-` attributes and the click. */
export type Handler<Subject> = (subject: Subject, data: DOMStringMap, event: MouseEvent) => unknown;
export type Handlers<Subject> = Record<string, Handler<Subject>>;

/** An error as the user should read it. Anything but a refusal is also logged, because it is a fault. */
export function errorMessage(error: unknown): string {
  localizeRefusal(error);
  if (!(error instanceof Refusal)) console.error(error);
  return error instanceof Error ? error.message : String(error);
}

/** Runs what the user asked for, and tells them why if it fails. */
export async function tryOrNotify(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    notify(error instanceof Refusal ? "warn" : "error", errorMessage(error));
    return false;
  }
}

/** Runs a button's work once. `busy` are the buttons that wait for it; they keep focus, unlike disabled ones. */
export async function runButton(
  button: HTMLElement,
  event: MouseEvent,
  work: () => unknown,
  busy = [button],
): Promise<void> {
  // A double click's second half may land on whatever the first half put there.
  // Core passes on a right or a middle click too.
  if (event.button || event.detail > 1 || button.ariaDisabled === "true") return;
  const waiting = busy.filter((each) => each.ariaDisabled !== "true");
  for (const each of waiting) each.ariaBusy = each.ariaDisabled = "true";
  await tryOrNotify(work);
  for (const each of waiting) {
    each.ariaBusy = null;
    each.ariaDisabled = each.hasAttribute("data-barred") ? "true" : null;
  }
}
