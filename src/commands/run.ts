import type * as commands from "./index.ts";
import { explained } from "./refusals.ts";

type Commands = typeof commands;
export type CommandName = keyof Commands;
export type Command<Name extends CommandName> = (
  ...args: Parameters<Commands[Name]>
) => Promise<Awaited<ReturnType<Commands[Name]>>>;

let queue: Promise<unknown> = Promise.resolve();

/** Buttons and macros reach every command through here, so one client's commands run one at a time. */
export function command<Name extends CommandName>(name: Name): Command<Name> {
  return (...args) => {
    const result = queue.then(async () => {
      try {
        return await Reflect.apply((await import("./index.ts"))[name], undefined, args);
      } catch (error) {
        throw explained(error);
      }
    });
    queue = result.catch(() => undefined);
    return result;
  };
}
