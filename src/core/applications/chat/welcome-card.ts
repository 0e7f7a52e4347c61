import { setGame } from "../../commands/set-game.ts";
import { t } from "../../platform/language.ts";
import { currentGame, GAMES } from "../../platform/settings.ts";
import type { Handlers } from "../buttons.ts";
import { openBoard } from "../sidebar/board-button.ts";
import type { Button } from "../widgets.ts";
import type { CardType } from "./card.ts";

export function newcomerButtons(): Button[] {
  return [
    { action: "readyMade", label: t("Welcome.readyMade"), icon: "fa-user-check" },
    { action: "make", label: t("Creation.title"), icon: "fa-user-pen" },
    { action: "rules", label: t("Welcome.rules"), icon: "fa-book-open" },
  ];
}

const newcomer = (): Promise<typeof import("../dialogs/new-character.ts")> => import("../dialogs/new-character.ts");

export const NEWCOMER_ACTIONS: Handlers<unknown> = {
  readyMade: async () => (await newcomer()).openReadyMade(),
  make: async () => (await newcomer()).makeCharacter(),
  rules: async () => (await newcomer()).readRules(),
};

export const card: CardType = {
  template: "core/chat/list",
  view() {
    const playing = currentGame();
    const rows = GAMES.filter((id) => game.user.isGM || id === playing).map((id) => ({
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
      buttons: [...newcomerButtons(), board],
    };
  },
  actions: {
    ...NEWCOMER_ACTIONS,
    board: openBoard,
    game: (_shown, { value }) => setGame(GAMES.find((id) => id === value) ?? "range"),
  },
};
