import { refuse } from "../../../rules/refusal.ts";
import { textOf } from "../../platform/markup.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Form } from "./form.ts";

/** Draws a prompt from a table in the system's compendium, without a chat message. A GM's imported copy of the table is used before the system's own. */
export async function drawPrompt(tableId: string): Promise<string> {
  const uuid = `Compendium.${SYSTEM_ID}.prompts.RollTable.${tableId}`;
  const table: unknown = game.tables.find(({ _stats }) => _stats.compendiumSource === uuid) ?? (await fromUuid(uuid));
  const [result] = table instanceof RollTable ? (await table.roll()).results : [];
  return result ? textOf(result.description || result.name || "").trim() : refuse("noPrompts");
}

/** Fills the form's `text` with a suggestion. Another click replaces the last suggestion, but never what the user wrote. */
export function suggesting(tableId: string): Form["actions"] {
  let last = "";
  return {
    async suggest(values) {
      const prompt = await drawPrompt(tableId);
      values.set("text", `${values.text("text").replace(last, "").trim()} ${prompt}`.trim());
      last = prompt;
    },
  };
}
