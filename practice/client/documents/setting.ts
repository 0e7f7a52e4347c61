import type { Source } from "../../common/objects.ts";
import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import { game } from "../globals.ts";
import { commonFields } from "./common-fields.ts";

export class Setting extends Document {
  static override documentName: DocumentName = "Setting";

  declare key: string;
  declare value: unknown;
  /** The owner of a setting with `user` scope. */
  declare user: string | null;

  static override defineSchema(): Fields {
    return {
      ...commonFields("Setting"),
      key: new fields.StringField({ required: true, blank: false }),
      value: new fields.JSONField({ required: true, nullable: true }),
      user: new fields.DocumentIdField(),
    };
  }

  override _onCreate(data: Source, options: Source, userId: string): void {
    super._onCreate(data, options, userId);
    game.settings.announce(this, options, userId);
  }

  override _onUpdate(changes: Source, options: Source, userId: string): void {
    super._onUpdate(changes, options, userId);
    game.settings.announce(this, options, userId);
  }
}
