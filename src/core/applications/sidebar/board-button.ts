import { refuse } from "../../../rules/refusal.ts";
import { partyActor } from "../../data/actors.ts";
import { t } from "../../platform/language.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { tryOrNotify } from "../buttons.ts";
import { openSheet } from "../sheets/open.ts";

export function openBoard(): Promise<boolean> {
  return tryOrNotify(() => openSheet(partyActor() ?? refuse("noParty")));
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
    const holder = Object.assign(document.createElement("div"), {
      className: "fail-forward ff-surface ff-board-button",
    });
    holder.append(
      Object.assign(document.createElement("button"), {
        type: "button",
        className: "ff-button",
        textContent: t("Board.title"),
        onclick: openBoard,
      }),
    );
    element.querySelector(".directory-header")?.append(holder);
  });
}
