import type { Source } from "../../common/objects.ts";
import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import type { Collection } from "../utils/collection.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { commonFields, directoryFields } from "./common-fields.ts";

export class Item extends Document {
  static override documentName: DocumentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare type: string;
  declare img: string;
  declare sort: number;
  declare ownership: Record<string, number>;
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Fields {
    const initial = (data: Source): string => (this.implementation as typeof Item).getDefaultArtwork(data).img;
    return {
      ...commonFields("Item"),
      ...directoryFields(),
      img: new fields.FilePathField({ categories: ["IMAGE"], initial }),
    };
  }

  static getDefaultArtwork(_data: Source): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }
}
