import { oneOf } from "../../rules/input.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { allGames } from "../registry.ts";
import { command } from "./support/command.ts";
import { requireGM } from "./support/permissions.ts";

/** Chooses the game that the world plays. */
export const setGame = command(async (id: string): Promise<void> => {
  requireGM();
  const ids = allGames().map((each) => each.id);
  await game.settings.set(SYSTEM_ID, "game", oneOf(id, "game", ids));
});
