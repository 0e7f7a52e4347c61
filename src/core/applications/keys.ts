/** Core takes Tab and Space for the canvas unless the focused element asks for them. Every other key stays core's. */
export function claimFocusKeys(): void {
  const ask = ({ target, key }: KeyboardEvent): void => {
    if (!(target instanceof HTMLElement) || !target.closest(".fail-forward")) return;
    target.toggleAttribute("data-keyboard-focus", ["Tab", " ", "Enter"].includes(key));
  };
  addEventListener("keydown", ask, { capture: true });
}
