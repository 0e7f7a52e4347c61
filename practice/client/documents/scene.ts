import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import { game } from "../globals.ts";
import type { Collection } from "../utils/collection.ts";
import { commonFields, directoryFields } from "./common-fields.ts";
import type { TokenDocument } from "./token.ts";

/** A named list of tokens. */
export class Scene extends Document {
  static override documentName: DocumentName = "Scene";

  declare active: boolean;
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Fields {
    return { ...commonFields("Scene"), ...directoryFields(), active: new fields.BooleanField() };
  }

  async activate(): Promise<this> {
    const changed = game.scenes.filter((scene) => scene.active !== (scene === this));
    await Scene.updateDocuments(changed.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}
