import { refuse } from "../../../rules/refusal.ts";
import type { Transaction } from "./transaction.ts";
import type * as commands from "../index.ts";
import { localizeRefusal } from "../../platform/refusals.ts";

type Commands = Omit<typeof commands, "checkOptions">;
export type CommandName = keyof Commands;
export type Command<Name extends CommandName> = (
  ...args: Parameters<Commands[Name]>
) => Promise<Awaited<ReturnType<Commands[Name]>>>;

let loaded: typeof commands | undefined;

/** A browser may remember a failed import until the page is reloaded, so none is tried while offline. */
async function load(): Promise<typeof commands> {
  if (!loaded && !game.socket.connected) refuse("offline");
  return (loaded ??= await import("../index.ts").catch(() => refuse("notLoaded")));
}

let queue: Promise<unknown> = Promise.resolve();

/** Where clicks are listed for a retry: by the commands being called now, and by the one that is running. */
export const receipts: { calling?: Transaction[]; running?: Transaction[] } = {};

/** Buttons and macros reach every command through here, so one client's commands run one at a time. */
export function command<Name extends CommandName>(name: Name): Command<Name> {
  return (...args) => {
    const { calling } = receipts;
    const result = queue.then(async () => {
      receipts.running = calling;
      try {
        const all = await load();
        all.checkOptions(name, args);
        return await Reflect.apply(all[name], undefined, args);
      } catch (error) {
        throw localizeRefusal(error);
      }
    });
    queue = result.catch(() => undefined);
    return result;
  };
}
