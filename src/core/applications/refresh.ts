import type { Reads } from "../../rules/ledger/reads.ts";
import { ledgerAt } from "../data/actors.ts";
import { announceChanges, onLedgerChange, type LedgerChange } from "../data/ledger-changes.ts";
import { entryOf, messagesAbout } from "../data/messages.ts";
import { iconOf } from "../data/status-icons.ts";
import { afterDice } from "../platform/dice-animation.ts";
import { selfCheck } from "../platform/self-check.ts";

/** Something on screen that is drawn from ledgers, perhaps several actors' at once. */
export interface Watcher {
  /** Redraws it. Do not check `rendered` first: that is false in mid-render, so the window would miss the change. */
  refresh(): unknown;
  /** What it read when it was last drawn. With this, a new entry redraws it only if it changes one of those reads. */
  reads?: Reads;
}

const windows = new Set<Watcher>();
const messages = new Set<Watcher>();
const offScreen = new Set<Watcher>();
/** The watchers with `reads` that a change has touched since they were drawn. */
const touched = new WeakSet<Watcher>();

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
    setTimeout(async () => {
      await afterDice();
      due = false;
      // It redraws everything when it ends.
      if (selfCheck.game) return;
      announceChanges(ledgerAt);
      for (const watcher of watchers()) if (touched.delete(watcher) || !watcher.reads) watcher.refresh();
    }, delay);
  };
}

const refreshInSight = batch(0, () => [...windows, ...[...messages].slice(-IN_SIGHT)]);
const refreshBacklog = batch(BACKLOG_MS, () => [...messages, ...offScreen]);

function refreshTouched(): void {
  refreshInSight();
  refreshBacklog();
}

/** Schedules a redraw of every watcher. */
export function refreshAll(): void {
  for (const watcher of [...windows, ...messages]) touched.add(watcher);
  refreshTouched();
}

function touchReaders({ ledger, appended }: LedgerChange): void {
  const changed = appended?.flatMap((entry) => ledger.readsChangedBy(entry));
  for (const watcher of [...windows, ...messages]) {
    const read = watcher.reads?.get(ledger.uuid);
    if (!changed || changed.some((subject) => read?.has(subject))) touched.add(watcher);
  }
}

/** Whether an actor's update changes nothing but its ledger. */
function isLedgerOnly({ system, ...others }: { system?: unknown }): boolean {
  const isBookkeeping = (key: string): boolean => ["_id", "_stats", "type"].includes(key);
  return Object.keys(others).every(isBookkeeping) && Object.keys(system ?? {}).every((key) => key === "ledger");
}

/** Registers the hooks that redraw the watchers when a document changes. */
export function watchWorld(): void {
  onLedgerChange(touchReaders);
  Hooks.on("updateActor", (_actor, changes) => (isLedgerOnly(changes) ? refreshTouched() : refreshAll()));
  for (const name of ["Actor", "Item", "Token", "ActorDelta", "Combat", "Combatant", "JournalEntry", "User"] as const) {
    for (const verb of ["create", "update", "delete"] as const)
      if (`${verb}${name}` !== "updateActor") Hooks.on(`${verb}${name}`, refreshAll);
  }
  // A status icon only copies a ledger, so nothing is drawn from it.
  for (const verb of ["create", "update", "delete"] as const)
    Hooks.on(`${verb}ActiveEffect`, (effect: ActiveEffect.Implementation) => iconOf(effect) ?? refreshAll());
  // Only the first message about an entry shows, so a second one's arrival can change which.
  Hooks.on("createChatMessage", (message) => messagesAbout(entryOf(message)).length > 1 && refreshAll());
  // The lines that were folded into a card come back when it goes.
  Hooks.on("deleteChatMessage", refreshAll);
  Hooks.on("deleteScene", refreshAll);
}
