import { optionsOf } from "../../../rules/input.ts";
import { refuse } from "../../../rules/refusal.ts";
import { findCombat } from "../../data/combats.ts";
import type { AnyCombat, CombatLike } from "../../data/types.ts";
import { isTemporary, selfCheck, TEMPORARY } from "../../platform/self-check.ts";
import { writeShares } from "./shares.ts";

/** The self-check is one long command, so those that it makes have a queue of their own. */
const queues: { usual?: Promise<unknown>; check?: Promise<unknown> } = {};

/** Lets the self-check's later commands go past one that will never end. */
export function abandonCommands(): void {
  queues.check = undefined;
}

/**
 * Makes the function that a button or a macro calls. One client's commands run one at a time, so each sees what the
 * last one wrote. A command must therefore never await another.
 */
export function command<Args extends unknown[], Result>(
  run: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return (...args) => {
    // A macro's edit of a real document comes this way too.
    const queue = selfCheck.game && isTemporary(Object(args[0]).uuid ?? TEMPORARY) ? "check" : "usual";
    const result = Promise.resolve(queues[queue]).then(async () => {
      if (selfCheck.pressing) refuse("noChange");
      // A command must see what trades have left. If this fails, the next command tries again.
      if (game.socket.connected) await writeShares().catch(() => undefined);
      return game.socket.connected ? run(...args) : refuse("offline");
    });
    queues[queue] = result.catch(() => undefined);
    return result;
  };
}

/**
 * A command about an encounter's round or phase. The option `key` defaults to what `now` gives at the moment of the
 * call, not when its turn comes, so that two calls in the queue do not move the encounter on twice.
 */
export function roundCommand<Options extends object, Result>(
  key: keyof Options,
  now: (combat: AnyCombat) => number,
  run: (combat: CombatLike, options?: Options) => Promise<Result>,
): typeof run {
  const queued = command(run);
  return async (combat, options) => {
    const given = optionsOf(options);
    return queued(combat, { ...given, [key]: given[key] ?? now(findCombat(combat)) } as Options);
  };
}
