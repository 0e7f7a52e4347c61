import type { DocumentName } from "../../common/document-types.ts";
import { OWNERSHIP_LEVELS } from "../../common/permissions.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { CONST } from "../globals.ts";
import type { Collection } from "../utils/collection.ts";
import { commonFields, directoryFields, integerField } from "./common-fields.ts";
import { Document } from "./document.ts";

/** Only text pages, written in HTML. */
export class JournalEntryPage extends Document {
  static override documentName: DocumentName = "JournalEntryPage";

  declare type: "text";
  declare sort: number;
  declare title: { show: boolean; level: number };
  declare text: { content?: string; format: number };

  static override defineSchema(): Fields {
    const { HTML } = CONST.JOURNAL_ENTRY_PAGE_FORMATS;
    return {
      ...commonFields("JournalEntryPage"),
      name: new fields.StringField({ required: true, blank: false }),
      sort: integerField(0),
      ownership: new fields.ObjectField({ initial: { default: OWNERSHIP_LEVELS.INHERIT } }),
      title: new fields.SchemaField({
        show: new fields.BooleanField({ initial: true }),
        level: new fields.NumberField({ required: true, nullable: false, integer: true, initial: 1, min: 1, max: 6 }),
      }),
      text: new fields.SchemaField({
        content: new fields.HTMLField({ required: false }),
        format: new fields.NumberField({ initial: HTML, choices: [HTML] }),
      }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName: DocumentName = "JournalEntry";

  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Fields {
    const categories = new fields.ArrayField(new fields.ObjectField(), { max: 0 });
    return { ...commonFields("JournalEntry"), ...directoryFields(), categories };
  }

  override get visible(): boolean {
    return this.permission >= OWNERSHIP_LEVELS.OBSERVER;
  }
}
