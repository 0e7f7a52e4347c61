import { indexMessage } from "../messages.ts";
import { formatField, textField, type IntegerField, type TextField } from "./fields.ts";

type Schema = { format: IntegerField; entry: TextField };

/** A message only points at a ledger entry, by its id. */
export class EntryMessageModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return { format: formatField(), entry: textField() };
  }

  override prepareBaseData(): void {
    if (this.parent.id) indexMessage(this.entry, this.parent.id);
  }
}
