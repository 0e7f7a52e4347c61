import { runButton } from "../core/applications/buttons.ts";
import { currentGame } from "../core/registry.ts";

// Makes Carousel Combat Tracker's next buttons open the dialog that our tracker's Resolve does.
Hooks.on("renderCombatDock", ({ combat }, element) => {
  const onClick = (event: MouseEvent): void => {
    const open = currentGame().encounters.nextDialog?.(combat);
    if (!open) return;
    // The module's own listener would call `nextTurn` or `nextRound`, which ask nothing.
    event.stopImmediatePropagation();
    void runButton(event.target as HTMLElement, event, open);
  };
  for (const button of element.querySelectorAll<HTMLElement>("[data-action^=next-]"))
    button.addEventListener("click", onClick, true);
});
