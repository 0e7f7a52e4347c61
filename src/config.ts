import type { Game } from "./core/game.ts";
import { range } from "./games/range/index.ts";
import { worldlines } from "./games/worldlines/index.ts";

/** The games that a world can play. The first is the default. */
export const GAMES: readonly Game[] = [range, worldlines];
