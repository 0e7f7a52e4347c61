const byEntry = new Map<string, Set<string>>();

/** Records which entry a message shows. Each message calls it as it is prepared, so the log is never searched. */
export function indexMessage(entry: string, message: string): void {
  byEntry.set(entry, (byEntry.get(entry) ?? new Set<string>()).add(message));
}

/** The messages about an entry, oldest first. Two tabs that finish one round may both have posted its summary. */
export function messagesAbout(entry: string): ChatMessage.Implementation[] {
  return Array.from(byEntry.get(entry) ?? [])
    .flatMap((id) => game.messages.get(id) ?? [])
    .sort((a, b) => a.timestamp - b.timestamp || (a.id < b.id ? -1 : 1));
}

const places = new Map<unknown, number>();

/** A message's place in the log. Each one asks as it is prepared, which is in the log's order. */
export function placeOf(message: unknown): number {
  return places.get(message) ?? places.set(message, places.size).size - 1;
}

/** The id of the entry that a message shows. */
export function entryOf(message: ChatMessage.Implementation | undefined): string {
  return String(foundry.utils.getProperty(message ?? {}, "system.entry"));
}
