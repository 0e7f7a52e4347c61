import { findEntry, type Located } from "../data/actors.ts";
import { requiredText } from "../../rules/input.ts";
import { Note } from "../../rules/ledger/kinds.ts";
import { currentHide } from "../../rules/ledger/visibility.ts";
import { refuse } from "../../rules/refusal.ts";
import { write } from "./support/transaction.ts";
import { owned } from "./support/permissions.ts";

/** An entry that the user can see, that still stands, on an actor that they own. */
export function ownedEntry(id: unknown): Located {
  const found = findEntry(id);
  owned(found.actor);
  return found.ledger.standing(found.entry) === "live" ? found : refuse("undone");
}

/** Records what happened. Each note is kept, and the latest shows on the card. */
export async function note(id: string, words: string): Promise<void> {
  const { actor, ledger, entry } = ownedEntry(id);
  const text = requiredText(words, "text");
  if (ledger.followUps(entry).findLast(Note.is)?.text === text) return;
  await write(actor, Note.draft({ of: entry.key, hide: currentHide(ledger, entry), text }));
}
