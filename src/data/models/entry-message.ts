import { fileMessage } from "../messages.ts";
import { format, text, type Text, type Whole } from "./fields.ts";

type Schema = { format: Whole; entry: Text };

/** A message only points at a ledger entry, by its id. */
export class EntryMessageModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema(): Schema {
    return { format: format(), entry: text() };
  }

  override prepareBaseData(): void {
    if (this.parent.id) fileMessage(this.entry, this.parent.id);
  }
}
