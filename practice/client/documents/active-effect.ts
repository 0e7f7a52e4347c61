import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import { CONFIG, game } from "../globals.ts";
import { commonFields, imageField } from "./common-fields.ts";

/** Carries statuses. The table applies no changes. */
export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";

  declare img: string | null;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return {
      ...commonFields("ActiveEffect"),
      name: new fields.StringField({ required: true, blank: false }),
      img: imageField(),
      description: new fields.HTMLField(),
      disabled: new fields.BooleanField(),
      statuses: new fields.SetField(new fields.StringField({ required: true, blank: false })),
    };
  }

  static async fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const { id, name, ...data } = status;
    return new CONFIG.ActiveEffect.documentClass({ ...data, name: game.i18n.localize(name), statuses: [id] });
  }

  get active(): boolean {
    return !this.disabled;
  }
}
