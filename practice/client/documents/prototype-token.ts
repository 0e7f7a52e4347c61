import { DataModel } from "../data/data-model.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { CONST, game } from "../globals.ts";
import { imageField, integerField } from "./common-fields.ts";

function barField(key: "primaryTokenAttribute" | "secondaryTokenAttribute"): fields.SchemaField {
  const initial = (): string | null => game.system[key] ?? null;
  return new fields.SchemaField({
    attribute: new fields.StringField({ required: true, nullable: true, blank: false, initial }),
  });
}

/** What an actor's tokens start from. */
export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare appendNumber: boolean;
  declare texture: { src: string | null };

  static override defineSchema(): Fields {
    return {
      name: new fields.StringField({ required: true }),
      actorLink: new fields.BooleanField(),
      appendNumber: new fields.BooleanField(),
      texture: new fields.SchemaField({ src: imageField(CONST.DEFAULT_TOKEN) }),
      disposition: integerField(CONST.TOKEN_DISPOSITIONS.HOSTILE),
      displayName: integerField(CONST.TOKEN_DISPLAY_MODES.NONE),
      displayBars: integerField(CONST.TOKEN_DISPLAY_MODES.NONE),
      bar1: barField("primaryTokenAttribute"),
      bar2: barField("secondaryTokenAttribute"),
      sight: new fields.SchemaField({ enabled: new fields.BooleanField() }),
      flags: new fields.ObjectField(),
    };
  }
}
