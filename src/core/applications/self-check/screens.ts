import { selfCheck } from "../../platform/self-check.ts";
import { CARD_TAG, type CardElement } from "../chat/card-element.ts";
import { expect } from "./expect.ts";

/** Never Foundry's buttons, or a module's. */
const OUR_BUTTONS = 'button[data-action][class*="ff-"]';

type Window = foundry.applications.api.ApplicationV2.Any;

export function openWindows(): Window[] {
  return [...foundry.applications.instances.values()];
}

/** Closes the windows that have opened since `before`, and gives their text. */
export async function closeWindows(before: readonly Window[]): Promise<string> {
  let text = "";
  for (const each of openWindows().filter((window) => !before.includes(window))) {
    text += each.element?.textContent;
    await each.close({ animate: false });
  }
  return text;
}

/** Draws a window, and presses one button of each action, to draw the dialogs behind them. */
export async function tour(opening: unknown): Promise<void> {
  const { element } = (await opening) as Window;
  for (const card of element.querySelectorAll<CardElement>(CARD_TAG)) await card.refresh();
  const before = openWindows();
  // These are no commands, so nothing would refuse them.
  const pressed = new Set<unknown>(["hide", "remove", "tour"]);
  let text = element.textContent ?? "";
  for (const button of element.querySelectorAll<HTMLElement>(OUR_BUTTONS)) {
    // A check that goes on after its run has ended must press nothing.
    if (!selfCheck.game || pressed.has(button.dataset.action)) continue;
    selfCheck.pressing = true;
    pressed.add(button.dataset.action);
    button.click();
    while (button.ariaBusy && selfCheck.pressing) {
      await new Promise((resolve) => setTimeout(resolve));
      // A question keeps its button busy until it is closed.
      for (const each of openWindows())
        if (each instanceof foundry.applications.api.DialogV2 && !before.includes(each)) await each.close();
    }
    selfCheck.pressing = false;
    text += await closeWindows(before);
  }
  // A string that is missing from the language shows as its key.
  expect(/\bFF\.\w+\./.test(text), false);
}
