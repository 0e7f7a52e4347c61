import { openForm } from "../../../core/applications/dialogs/form-window.ts";
import { suggesting } from "../../../core/applications/dialogs/suggest.ts";
import { ledgerOf } from "../../../core/data/actors.ts";
import { findEntry } from "../../../core/data/secrets.ts";
import { isPlayedByUser } from "../../../core/data/sharing.ts";
import { quoted, t } from "../../../core/platform/language.ts";
import type { Optional } from "../../../core/views/widgets.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { sumOf } from "../../../rules/range/totals.ts";
import { notePrompt } from "../commands/corruption.ts";
import type { AdventurerActor } from "../data/actors.ts";
import { promptOf, promptsOf } from "../data/corruption.ts";
import { PROMPTS } from "../data/prompts.ts";

const LATEST = 10;

interface PromptRow {
  text?: string;
  skill: string;
  sum: number;
  /** The corruption that the roll was made at. */
  value: number;
  aim?: string;
  /** Its roll's id, while it can be reworded. */
  id: Optional<string>;
}

/** The corruption prompts on a sheet, newest first, and whether there may be more. Nobody else gets even the heading. */
export async function promptList(
  actor: AdventurerActor,
  all: boolean,
): Promise<{ rows: PromptRow[]; more: boolean } | undefined> {
  if (!isPlayedByUser(actor)) return undefined;
  const prompts = await promptsOf(actor, all);
  const own = ledgerOf(actor);
  const rows = (all ? prompts : prompts.slice(-LATEST)).reverse().map(({ ledger, entry, dice, text }) => ({
    text,
    skill: dice.skill.name,
    sum: sumOf(dice),
    value: dice.corruption,
    aim: quoted(entry.text),
    id: ledger === own && own.owns(entry) && idOf(entry),
  }));
  return { rows, more: !all && (prompts.length > LATEST || !!own.checkpoint) };
}

export function openPrompt(id: string): Promise<void> {
  const { actor, ledger, entry } = findEntry(id);
  return openForm({
    id: `prompt-${id}`,
    title: t("Field.corruption"),
    values: { text: promptOf(actor, ledger, entry)?.text },
    actions: suggesting(PROMPTS.corruption),
    partial: "ff-prompt",
    submit: (values) => notePrompt(id, values.text("text")),
  });
}
