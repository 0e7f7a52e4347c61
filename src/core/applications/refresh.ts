import { messagesAbout } from "../data/messages.ts";
import { diceAreRolling, whenDiceLand } from "../platform/dice-animation.ts";

/** Something on screen that is drawn from ledgers, perhaps several actors' at once. */
export interface Watcher {
  /** Redraws it. Do not check `rendered` first: that is false in mid-render, so the window would miss the change. */
  refresh(): unknown;
}

const windows = new Set<Watcher>();
const messages = new Set<Watcher>();
const offScreen = new Set<Watcher>();

/** How many of the newest chat cards redraw at once. Older ones redraw later, so that a long log does not slow a click. */
const IN_SIGHT = 6;
const BACKLOG_MS = 100;

/** Redraws this whenever the world changes, until `unwatch`. */
export function watch(watcher: Watcher, inChat = false): void {
  (inChat ? messages : windows).add(watcher);
}

/** Watches something that is not on screen. It is refreshed later, with the older cards. */
export function watchLater(watcher: Watcher): void {
  offScreen.add(watcher);
}

/** Watches a window until it closes. Call it in `_onFirstRender`, which runs again each time that it is reopened. */
export function watchUntilClosed(
  window: Watcher & Pick<foundry.applications.api.ApplicationV2, "addEventListener">,
): void {
  watch(window);
  window.addEventListener("close", () => unwatch(window), { once: true });
}

export function unwatch(watcher: Watcher): void {
  windows.delete(watcher);
  messages.delete(watcher);
}

/** Redraws these once after a delay, however many changes ask for it meanwhile. */
function batch(delay: number, watchers: () => Iterable<Watcher>): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      if (!diceAreRolling()) for (const watcher of watchers()) watcher.refresh();
    }, delay);
  };
}

const refreshInSight = batch(0, () => [...windows, ...[...messages].slice(-IN_SIGHT)]);
const refreshBacklog = batch(BACKLOG_MS, () => [...messages, ...offScreen]);

/** Schedules a redraw of every watcher. */
export function refreshAll(): void {
  refreshInSight();
  refreshBacklog();
}

/** Registers the hooks that redraw every watcher when a document changes. */
export function watchWorld(): void {
  whenDiceLand(refreshAll);
  for (const name of ["Actor", "Item", "Token", "ActorDelta", "Combat", "Combatant"] as const) {
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, refreshAll);
  }
  // Only the first message about an entry shows, so a second one's arrival or departure can change which.
  const hasDuplicate = (message: ChatMessage.Implementation): boolean =>
    messagesAbout(String(foundry.utils.getProperty(message, "system.entry"))).some(({ id }) => id !== message.id);
  for (const hook of ["createChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage.Implementation) => hasDuplicate(message) && refreshAll());
  Hooks.on("updateUser", refreshAll);
  Hooks.on("deleteScene", refreshAll);
}
