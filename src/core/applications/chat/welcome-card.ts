import { setGame } from "../../commands/set-game.ts";
import { unseatedPlayers } from "../../data/players.ts";
import { listed, t } from "../../platform/language.ts";
import { allGames, currentGame } from "../../registry.ts";
import type { CardType } from "../../views/cards.ts";
import { ADVENTURE_ACTIONS, startersView } from "../adventure.ts";
import { STARTING_ACTIONS } from "../dialogs/new-character.ts";
import { nextStep, SEAT_ACTIONS } from "../seating.ts";
import { openBoard } from "../sidebar/board-button.ts";
import { startTour, tourButtons } from "../tours.ts";

/** A new world's first card: a GM sets the table up from it, and a player gets a character. */
export const welcomeCard: CardType = {
  template: "core/chat/welcome",
  view() {
    const games = allGames()
      .filter((each) => game.user.isGM || each === currentGame())
      .map(({ id }) => ({ id, about: t(`Welcome.about.${id}`), name: t(`Game.${id}`) }));
    return {
      games,
      playing: games.find(({ id }) => id === currentGame().id),
      starters: startersView(),
      isGM: game.user.isGM,
      unseated: listed(unseatedPlayers().map(({ name }) => name)),
      nextStep: nextStep(),
      tours: tourButtons(),
    };
  },
  actions: {
    ...STARTING_ACTIONS,
    ...ADVENTURE_ACTIONS,
    ...SEAT_ACTIONS,
    tour: (_subject, { value }) => startTour(value),
    board: openBoard,
    game: (_subject, { value = "" }) => setGame(value),
  },
};
