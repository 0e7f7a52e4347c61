import { requiredText } from "../../rules/input.ts";
import { noteOn } from "../../rules/ledger/history.ts";
import { Note } from "../../rules/ledger/kinds.ts";
import { currentHide } from "../../rules/ledger/visibility.ts";
import { command } from "./support/command.ts";
import { ownedEntry } from "./support/permissions.ts";
import { write } from "./support/transaction.ts";

/** Records what happened. Each note is kept, and the latest shows on the card. An empty one clears it. */
export const note = command(async (id: string, words: string): Promise<void> => {
  const { actor, ledger, entry } = ownedEntry(id);
  const text = words === "" ? undefined : requiredText(words, "text");
  if (noteOn(ledger, entry) === text) return;
  await write(actor, Note.draft({ of: entry.key, hide: currentHide(ledger, entry), text }));
});
