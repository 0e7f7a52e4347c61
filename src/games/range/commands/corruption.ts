import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { ownedEntry } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { optionalText } from "../../../rules/input.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { parseOptions, type Given } from "../../../rules/options.ts";
import { itemsBrought, MODIFIER_OPTIONS } from "../../../rules/range/dice.ts";
import { draftPromptNote } from "../../../rules/range/prompt-notes.ts";
import { refuse } from "../../../rules/refusal.ts";
import { findAdventurer } from "../data/actors.ts";
import { promptOf, promptsOf } from "../data/corruption.ts";

const BROUGHT = v.object({ gear: MODIFIER_OPTIONS.entries.gear, traits: MODIFIER_OPTIONS.entries.traits });

/** The corruption that a roll with this gear and these traits would cost. */
export function corruptionPrice(wanted: ActorLike, given?: Given<typeof BROUGHT>): number {
  return itemsBrought(findAdventurer(wanted).system.now, parseOptions(BROUGHT, given)).price;
}

/** Resolves to a character's corruption prompts, those of closed episodes too. */
export async function corruptionPrompts(
  wanted: ActorLike,
): Promise<{ id: string; at: number; skill: string; text?: string }[]> {
  const prompts = await promptsOf(findAdventurer(wanted), true);
  return prompts.map(({ entry, dice, text }) => ({ id: idOf(entry), at: entry.at, skill: dice.skill.name, text }));
}

/** Keeps how corruption showed on a roll. Blank text clears it. */
export const notePrompt = command(async (id: string, words: string): Promise<void> => {
  const { actor, ledger, entry } = ownedEntry(id);
  const prompt = promptOf(actor, ledger, entry) ?? refuse("notStirred");
  const text = optionalText(words, "text");
  if (prompt.text === text) return;
  await write(actor, draftPromptNote(ledger, entry, game.user.id, text));
});
