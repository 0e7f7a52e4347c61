import { setGame } from "../../commands/set-game.ts";
import { t } from "../../platform/language.ts";
import { allGames, currentGame } from "../../registry.ts";
import type { CardType } from "../../views/cards.ts";
import { ADVENTURE_ACTIONS, startersView } from "../adventure.ts";
import { STARTING_ACTIONS } from "../dialogs/new-character.ts";
import { openBoard } from "../sidebar/board-button.ts";

/** A new world's first card: it names the game, and offers a player ways to get a character. */
export const welcomeCard: CardType = {
  template: "core/chat/welcome",
  view() {
    const games = allGames()
      .filter((each) => game.user.isGM || each === currentGame())
      .map(({ id }) => ({ id, about: t(`Welcome.about.${id}`), name: t(`Game.${id}`) }));
    return { games, playing: games.find(({ id }) => id === currentGame().id), starters: startersView() };
  },
  actions: {
    ...STARTING_ACTIONS,
    ...ADVENTURE_ACTIONS,
    board: openBoard,
    game: (_subject, { value = "" }) => setGame(value),
  },
};
