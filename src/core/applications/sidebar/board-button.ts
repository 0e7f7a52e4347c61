import { refuse } from "../../../rules/refusal.ts";
import { partyActor } from "../../data/actors.ts";
import { t } from "../../platform/language.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { tryOrNotify } from "../buttons.ts";
import { createElement } from "../elements.ts";
import { openSheet } from "../sheets/open.ts";

export function openBoard(): Promise<boolean> {
  return tryOrNotify(() => openSheet(partyActor() ?? refuse("noParty")));
}

/** A button that opens the board, and the element of this class that holds it. */
export function boardButton(className: string): [holder: HTMLElement, button: HTMLElement] {
  const button = createElement("button", { type: "button", className: "ff-button", onclick: openBoard });
  return [createElement("div", { className: `fail-forward ff-surface ${className}` }, button), button];
}

/** The board opens from the Actors tab and from a key. */
export function registerBoardButton(): void {
  game.keybindings.register(SYSTEM_ID, "board", {
    name: "FF.Board.title",
    editable: [{ key: "KeyB" }],
    onDown: () => (void openBoard(), true),
  });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (element.querySelector(".ff-board-button")) return;
    const [holder, button] = boardButton("ff-board-button");
    button.textContent = t("Board.title");
    element.querySelector(".directory-header")?.append(holder);
  });
}
