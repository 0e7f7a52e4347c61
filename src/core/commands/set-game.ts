import { oneOf } from "../../rules/input.ts";
import { GAMES, type GameId } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { command } from "./support/command.ts";
import { requireGM } from "./support/permissions.ts";

export const setGame = command(async (id: GameId): Promise<void> => {
  requireGM();
  await game.settings.set(SYSTEM_ID, "game", oneOf(id, "game", GAMES));
});
