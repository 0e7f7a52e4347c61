import type { Source } from "../../common/objects.ts";
import type { DocumentName } from "../../common/document-types.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { Document } from "./document.ts";
import type { WriteOptions } from "../backend/write.ts";
import type { Actor } from "./actor.ts";
import { imageField } from "./common-fields.ts";
import type { TokenDocument } from "./token.ts";

/** How an unlinked token's actor differs from its base actor. It is written through that actor. */
export class ActorDelta extends Document {
  static override documentName: DocumentName = "ActorDelta";

  declare readonly parent: TokenDocument;

  static override defineSchema(): Fields {
    const override = { required: true, nullable: true };
    return {
      name: new fields.StringField(override),
      type: new fields.StringField(override),
      img: imageField(),
      system: new fields.ObjectField(),
      items: new fields.ArrayField(new fields.ObjectField()),
      effects: new fields.ArrayField(new fields.ObjectField()),
      ownership: new fields.ObjectField(override),
      flags: new fields.ObjectField(),
    };
  }

  override get id(): string {
    return this.parent.id;
  }

  get syntheticActor(): Actor | null {
    return this.parent.actorLink ? null : this.parent.actor;
  }

  override async update(changes: Source = {}, options: WriteOptions = {}): Promise<this | undefined> {
    return (await this.syntheticActor?.update(changes, options)) && this;
  }

  /** Makes the token's actor the same as its base actor again. */
  async restore(): Promise<Actor | null> {
    await this.parent.update({ delta: {} }, { diff: false, recursive: false });
    return this.parent.actor;
  }
}
