import { watch } from "../../../../core/applications/refresh.ts";
import { boardButton } from "../../../../core/applications/sidebar/board-button.ts";
import { t } from "../../../../core/platform/language.ts";
import { currentGame } from "../../../../core/registry.ts";
import { modeOfPlay } from "../../data/modes-of-play.ts";

/** Shows everyone the mode of play, above the list of players. It opens the board, where the GA changes it. */
export function showModeOfPlay(): void {
  const [badge, button] = boardButton("ff-mode");
  button.ariaLive = "polite";
  const refresh = (): void => {
    badge.hidden = currentGame().id !== "worldlines";
    const text = badge.hidden ? "" : t(`PlayMode.${modeOfPlay()}`);
    if (button.textContent !== text) button.textContent = text;
  };
  watch({ refresh });
  Hooks.on("renderPlayers", (_players, element) => {
    refresh();
    element.prepend(badge);
  });
}
