import { messagesAbout } from "../data/messages.ts";
import { diceAreRolling, whenDiceLand } from "../platform/dice-animation.ts";

/** Something on screen that is drawn from ledgers, perhaps several actors' at once. */
export interface Watcher {
  /** It must not skip a window that is not `rendered`: one in mid-render is not, and would miss the change. */
  refresh(): unknown;
}

const windows = new Set<Watcher>();
const messages = new Set<Watcher>();
const unhurried = new Set<Watcher>();

/** The newest cards are those in sight. The rest of a long log follows them, and never holds up a click. */
const IN_SIGHT = 6;
const BACKLOG_MS = 100;

export function watch(watcher: Watcher, inChat = false): void {
  (inChat ? messages : windows).add(watcher);
}

/** For what is not on screen: it is refreshed with the older cards, after those in sight. */
export function watchLater(watcher: Watcher): void {
  unhurried.add(watcher);
}

/** Call it on a window's first render, which comes again each time that it is reopened. */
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
const refreshBacklog = batch(BACKLOG_MS, () => [...messages, ...unhurried]);

export function refreshAll(): void {
  refreshInSight();
  refreshBacklog();
}

export function watchWorld(): void {
  whenDiceLand(refreshAll);
  for (const name of ["Actor", "Item", "Token", "ActorDelta", "Combat", "Combatant"] as const) {
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, refreshAll);
  }
  // Only the first message about an entry shows, so a second one's arrival or departure can change which.
  const twin = (message: ChatMessage.Implementation): boolean =>
    messagesAbout(String(foundry.utils.getProperty(message, "system.entry"))).some(({ id }) => id !== message.id);
  for (const hook of ["createChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage.Implementation) => twin(message) && refreshAll());
  Hooks.on("updateUser", refreshAll);
  Hooks.on("deleteScene", refreshAll);
}
