import type { Source } from "../../common/objects.ts";
import type { User } from "../documents/user.ts";
import { DataModel } from "./data-model.ts";
import type { SchemaField } from "./fields/schema.ts";

/** `false` cancels a write; anything else lets it go on. */
export type Verdict = Promise<boolean | undefined>;

/** The base of a system's models. The document calls each method below as part of its own of the same name. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Source, _options: Source, _user: User): Verdict {
    return undefined;
  }

  async _preUpdate(_changes: Source, _options: Source, _user: User): Verdict {
    return undefined;
  }

  async _preDelete(_options: Source, _user: User): Verdict {
    return undefined;
  }

  _onCreate(_data: Source, _options: Source, _userId: string): void {}

  _onUpdate(_changes: Source, _options: Source, _userId: string): void {}

  _onDelete(_options: Source, _userId: string): void {}
}
