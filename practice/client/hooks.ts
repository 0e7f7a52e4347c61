import { ui } from "./globals.ts";

type Callback = (...args: never[]) => unknown;

interface Listener {
  id: number;
  fn: Callback;
  once: boolean;
}

/** Hooks that core has deprecated. Listening for one is an error here, where Foundry would only warn. */
const RETIRED = new Set(["renderChatMessage"]);

const events: Record<string, Listener[]> = {};
let lastId = 0;

function run(hook: string, listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(hook, listener.id);
  try {
    return (listener.fn as (...args: unknown[]) => unknown)(...args);
  } catch (error) {
    Hooks.onError(`hook "${hook}"`, error);
    return undefined;
  }
}

export const Hooks = {
  events,

  on(hook: string, fn: Callback, { once = false } = {}): number {
    if (RETIRED.has(hook)) throw new Error(`The hook "${hook}" is deprecated.`);
    (events[hook] ??= []).push({ id: ++lastId, fn, once });
    return lastId;
  },

  once(hook: string, fn: Callback): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, target: number | Callback): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== target && fn !== target);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of [...(events[hook] ?? [])]) run(hook, listener, args);
    return true;
  },

  /** Stops at the first listener that returns `false`, and says whether none did. */
  call(hook: string, ...args: unknown[]): boolean {
    return [...(events[hook] ?? [])].every((listener) => run(hook, listener, args) !== false);
  },

  onError(location: string, error: unknown, { notify }: { notify?: "error" | "warn" | "info" | null } = {}): void {
    console.error(`Error in ${location}:`, error);
    if (notify) ui.notifications?.[notify](error instanceof Error ? error.message : String(error));
    if (location !== 'hook "error"') Hooks.callAll("error", location, error, {});
  },
};
