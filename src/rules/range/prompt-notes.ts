import type { Draft, Entry } from "../ledger/entry.ts";
import { nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { PromptNote } from "./kinds.ts";

/** The note that says how corruption showed on a roll. */
export function promptNoteOf(ledger: Ledger, roll: Entry): Entry | undefined {
  return ledger.followUps(roll).findLast(PromptNote.is);
}

/** It is a rider, so no History, chat line or hook tells of it. Its slot follows the note before, so a repeat counts once. */
export function draftPromptNote(ledger: Ledger, roll: Entry, user: string, text?: string): Draft {
  const topic = `prompt-${nonceOf(promptNoteOf(ledger, roll) ?? roll)}`;
  return PromptNote.draft({ topic, of: roll.key, rider: true, hide: { mode: "gm", user }, text });
}
