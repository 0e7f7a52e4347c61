import { ignoreHeldEnter } from "./repeats.ts";

/** Keeps Tab, Space and Enter for a focused element of ours. Foundry would otherwise use them for its own keybindings. */
export function claimFocusKeys(): void {
  const ask = (event: KeyboardEvent): void => {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || !target.closest(".fail-forward")) return;
    target.toggleAttribute("data-keyboard-focus", ["Tab", " ", "Enter"].includes(key));
    ignoreHeldEnter(event);
  };
  addEventListener("keydown", ask, { capture: true });
}
