import { note } from "../../commands/note.ts";
import { t } from "../../platform/language.ts";
import { textArea } from "./fields.ts";
import { openForm } from "./form-window.ts";

export function openNote(id: string, title: string, text?: string): Promise<void> {
  return openForm({
    id: `note-${id}`,
    title,
    values: { text },
    view: () => ({
      sections: [{ rows: [textArea("text", title, { bare: true, lines: 6, hint: t("Card.noteHint") })] }],
      submit: t("Common.save"),
    }),
    submit: (values) => note(id, values.optional("text") ?? ""),
  });
}
