import { parseArgs } from "node:util";
import type { Generation, SeedOptions } from "../common/protocol.ts";

export interface TableOptions extends SeedOptions {
  /** 0 picks a free port. */
  port: number;
  world: string;
  generation: Generation;
}

export const DEFAULTS: TableOptions = {
  port: 30000,
  world: "worlds/practice",
  generation: 14,
  game: "range",
  empty: false,
};

export const USAGE = `Options:
  --port N                 the port on 127.0.0.1 (default ${DEFAULTS.port}; 0 picks a free one)
  --world DIR              where the world is saved (default ${DEFAULTS.world}; --game and --empty have their own)
  --generation 13|14       the Foundry generation to imitate (default ${DEFAULTS.generation})
  --game range|worldlines  the game that a new world plays (default ${DEFAULTS.game})
  --empty                  give a new world no sample characters
  -h, --help               show this`;

function oneOf<T extends string | number>(flag: string, value: string, choices: T[]): T {
  const choice = choices.find((candidate) => String(candidate) === value);
  if (choice === undefined) throw new Error(`--${flag} must be ${choices.join(" or ")}, not "${value}".`);
  return choice;
}

/** The flags for a new world would do nothing to one that exists, so each kind has a folder of its own. */
function defaultWorld(game: string, empty: boolean): string {
  return (game === DEFAULTS.game ? DEFAULTS.world : `worlds/${game}`) + (empty ? "-empty" : "");
}

export function parseOptions(args: string[]): TableOptions & { help: boolean } {
  const { port, world, generation, game, empty, help } = parseArgs({
    args,
    options: {
      port: { type: "string", default: String(DEFAULTS.port) },
      world: { type: "string" },
      generation: { type: "string", default: String(DEFAULTS.generation) },
      game: { type: "string", default: DEFAULTS.game },
      empty: { type: "boolean", default: DEFAULTS.empty },
      help: { type: "boolean", short: "h", default: false },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port must be a number from 0 to 65535, not "${port}".`);
  if (world === "") throw new Error("--world must name a folder.");
  return {
    port: Number(port),
    world: world ?? defaultWorld(game, empty),
    generation: oneOf<Generation>("generation", generation, [13, 14]),
    game: oneOf("game", game, ["range", "worldlines"]),
    empty,
    help,
  };
}
