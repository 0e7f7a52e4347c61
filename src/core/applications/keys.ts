import { closeMenu } from "./buttons.ts";
import { ignoreHeldEnter } from "./repeats.ts";

/** Keeps Tab, Space and Enter for a focused element of ours. Foundry would otherwise use them for its own keybindings. */
export function claimFocusKeys(): void {
  const ask = (event: KeyboardEvent): void => {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || !target.closest(".fail-forward")) return;
    target.toggleAttribute("data-keyboard-focus", ["Tab", " ", "Enter"].includes(key));
    ignoreHeldEnter(event);
    // Foundry's Escape would close the whole window.
    if (key !== "Escape" || !target.closest(".ff-menu[open]")) return;
    event.stopPropagation();
    closeMenu(target);
  };
  addEventListener("keydown", ask, { capture: true });
}
