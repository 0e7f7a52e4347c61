import { CHECK_LINK, withoutStakes } from "../../rules/table/check-text.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { tryOrNotify } from "./buttons.ts";
import { createElement } from "./elements.ts";
import { rollText } from "./start-roll.ts";

// `[[/check Melee +1]]{label}` in any rich text becomes a link that rolls.

function link([, text = "", label]: RegExpMatchArray): HTMLElement {
  // Not a button, because Foundry disables those in a journal that the reader cannot edit.
  const anchor = createElement(
    "a",
    { className: "fail-forward ff-roll-link", tabIndex: 0 },
    createElement("i", { className: "fa-solid fa-dice", ariaHidden: "true" }),
    ` ${label ?? withoutStakes(text)}`,
  );
  anchor.setAttribute("role", "button");
  anchor.dataset.check = text;
  return anchor;
}

function activate(element: HTMLElement): void {
  const anchor = element.querySelector<HTMLElement>("[data-check]");
  if (!anchor) return;
  const roll = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    if (event.detail < 2) void tryOrNotify(() => rollText(anchor.dataset.check ?? "", event.shiftKey));
  };
  anchor.onclick = roll;
  anchor.onkeydown = (event) => void (["Enter", " "].includes(event.key) && !event.repeat && roll(event));
}

export function registerRollLinks(): void {
  CONFIG.TextEditor.enrichers.push({
    // `onRender` needs an id, which the v13 types leave out.
    ...{ id: `${SYSTEM_ID}-check` },
    pattern: CHECK_LINK,
    enricher: async (match) => link(match),
    onRender: activate,
  });
}
