import { note } from "../../commands/note.ts";
import { openForm } from "./form-window.ts";

export function openNote(id: string, title: string, text?: string): Promise<void> {
  return openForm({
    id: `note-${id}`,
    title,
    values: { text },
    partial: "ff-note",
    view: () => ({ title }),
    submit: (values) => note(id, values.optional("text") ?? ""),
  });
}
