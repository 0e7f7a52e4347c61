import { ledgerOf } from "../../../core/data/actors.ts";
import { loadArchive } from "../../../core/data/archive.ts";
import { isVisible } from "../../../core/data/secrets.ts";
import { isPlayedByUser } from "../../../core/data/sharing.ts";
import type { AnyActor, Located } from "../../../core/data/types.ts";
import { t } from "../../../core/platform/language.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import type { Ledger } from "../../../rules/ledger/ledger.ts";
import type { RolledDice } from "../../../rules/range/kinds.ts";
import { wearies } from "../../../rules/range/odds.ts";
import { promptNoteOf } from "../../../rules/range/prompt-notes.ts";
import { sumOf } from "../../../rules/range/totals.ts";

// The moments when corruption stirred. Only a character's own players and the GM are told of them.

export interface Prompt extends Located {
  dice: RolledDice;
  /** How it showed, if that was noted. */
  text?: string;
}

/** The prompt that an entry's dice gave, if this user may know of it. */
export function promptOf(actor: AnyActor, ledger: Ledger, entry: Entry & { throw?: RolledDice }): Prompt | undefined {
  const dice = entry.throw;
  if (!dice || !wearies(sumOf(dice), dice.corruption) || ledger.standing(entry) !== "live") return undefined;
  if (!isPlayedByUser(actor) || !isVisible(ledger, entry)) return undefined;
  return { actor, ledger, entry, dice, text: promptNoteOf(ledger, entry)?.text };
}

/** A character's prompts, oldest first. The archive is loaded only for `all`. */
export async function promptsOf(actor: AnyActor, all: boolean): Promise<Prompt[]> {
  const archived = all ? (await loadArchive(actor)).entries : [];
  const ledger = ledgerOf(actor);
  return [
    ...archived.flatMap((each) => promptOf(actor, each.ledger, each.entry) ?? []),
    ...ledger.live.flatMap((entry) => promptOf(actor, ledger, entry) ?? []),
  ];
}

/** A prompt as a card shows it. */
export function promptText(prompt: Prompt | undefined): string | undefined {
  return prompt && (prompt.text ? t("Prompt.noted", { text: prompt.text }) : t("Card.corruption"));
}
