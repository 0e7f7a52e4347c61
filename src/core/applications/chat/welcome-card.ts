import { setGame } from "../../commands/set-game.ts";
import { t } from "../../platform/language.ts";
import { allGames, currentGame } from "../../registry.ts";
import type { CardType, ListCard, ListRow } from "../../views/cards.ts";
import type { Button } from "../../views/widgets.ts";
import { ADVENTURE_ACTIONS, adventureButtons } from "../adventure.ts";
import { STARTING_ACTIONS, startingButtons } from "../dialogs/new-character.ts";
import { openBoard } from "../sidebar/board-button.ts";

/** A new world's first card: it names the game, and offers a player ways to get a character. */
export const welcomeCard: CardType<ListCard> = {
  template: "core/chat/list",
  view() {
    const playing = currentGame().id;
    const rows = allGames()
      .filter(({ id }) => game.user.isGM || id === playing)
      .map(({ id }): ListRow => ({
        text: t(`Welcome.about.${id}`),
        icon: id === playing ? "fa-circle-check" : "fa-circle",
        tone: id === playing ? "good" : undefined,
        buttons:
          id === playing ? [] : [{ action: "game", value: id, label: t("Welcome.switch", { game: t(`Game.${id}`) }) }],
      }));
    const board: Button = { action: "board", label: t("Board.title"), icon: "fa-people-group" };
    return {
      kind: "welcome",
      title: t("Welcome.title"),
      intro: t("Welcome.playing", { game: t(`Game.${playing}`) }),
      rows,
      buttons: [...startingButtons(), ...adventureButtons().slice(0, 1), board],
    };
  },
  actions: {
    ...STARTING_ACTIONS,
    ...ADVENTURE_ACTIONS,
    board: openBoard,
    game: (_subject, { value = "" }) => setGame(value),
  },
};
