import { messagesAbout } from "../../data/messages.ts";
import { inSuspense, onResume } from "../../platform/suspense.ts";

/** Something on screen that is drawn from ledgers, perhaps several actors' at once. */
export interface Watcher {
  /** It must not skip a window that is not `rendered`: one in mid-render is not, and would miss the change. */
  refresh(): unknown;
}

const watchers = new Set<Watcher>();
let due = false;

export function watch(watcher: Watcher): void {
  watchers.add(watcher);
}

export function unwatch(watcher: Watcher): void {
  watchers.delete(watcher);
}

/** Redraws everything once, however many changes ask for it together. */
export function refreshAll(): void {
  if (due) return;
  due = true;
  setTimeout(() => {
    due = false;
    if (inSuspense()) return;
    for (const watcher of watchers) watcher.refresh();
  });
}

export function watchWorld(): void {
  onResume(refreshAll);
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
