import type { Entry } from "../../rules/ledger/entry.ts";
import { mayUndo } from "../commands/support/undo-rights.ts";
import { ledgerOf } from "../data/actors.ts";
import { idOn } from "../data/entries.ts";
import type { AnyActor } from "../data/types.ts";
import { errorMessage, tryOrNotify } from "../platform/refusals.ts";
import type { Button, Handler, Handlers } from "../views/widgets.ts";

export { errorMessage, tryOrNotify };

/** Folds away the menu that a button is in. Focus that is still inside would be lost, so it moves to the "…". */
export function closeMenu(button: HTMLElement): void {
  const menu = button.closest<HTMLDetailsElement>(".ff-menu");
  if (menu?.matches(":focus-within")) menu.querySelector("summary")?.focus();
  menu?.removeAttribute("open");
}

/** Runs a button's work once. `busy` are the buttons that wait for it; they keep focus, unlike disabled ones. */
export async function runButton(
  button: HTMLElement,
  event: MouseEvent,
  work: () => unknown,
  busy = [button],
): Promise<void> {
  // The second click of a double click may hit a button that the first one just drew.
  // Foundry passes on a right or a middle click too.
  if (event.button || event.detail > 1 || button.ariaDisabled === "true") return;
  const waiting = busy.filter((each) => each.ariaDisabled !== "true");
  for (const each of waiting) each.ariaBusy = each.ariaDisabled = "true";
  await tryOrNotify(work);
  closeMenu(button);
  for (const each of waiting) {
    each.ariaBusy = null;
    each.ariaDisabled = each.hasAttribute("data-barred") ? "true" : null;
  }
}

/** Handlers as an application's `actions`: each runs once a click, and says why if it is refused. */
export function buttonActions<App>(
  handlers: Handlers<App>,
): Record<string, foundry.applications.api.ApplicationV2.ClickAction> {
  const actionFor = (handler: Handler<App>): ((this: App, event: PointerEvent, button: HTMLElement) => Promise<void>) =>
    function (event, button) {
      return runButton(button, event, () => handler(this, button.dataset, event));
    };
  return Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, actionFor(handler)]));
}

export function iconButton(action: string, label: string, icon: string, value?: string): Button {
  return { action, label, icon, value, look: "icon" };
}

/** An undo for this entry, if the user may undo it. */
export function undoButton(actor: AnyActor | undefined, entry: Entry, label: string): Button | undefined {
  return actor && mayUndo(actor, entry)
    ? iconButton("undo", label, "fa-rotate-left", idOn(ledgerOf(actor), entry))
    : undefined;
}
