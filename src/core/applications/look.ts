import type { Game } from "../game.ts";
import { currentGame } from "../registry.ts";

/** Gives a window or a card the colours and type of its game, by default the one that the world plays. */
export function setLook(element: HTMLElement, { id }: Game = currentGame()): void {
  element.dataset.game = id;
}
