import type { Source } from "../../../common/objects.ts";
import type { DataModel } from "../data-model.ts";
import type { DataField, FieldContext, FieldOptions } from "./data-field.ts";
import { KeyedField, toPlain } from "./objects.ts";

export type Fields = Record<string, DataField>;

export class SchemaField extends KeyedField {
  readonly fields: Fields = {};

  constructor(fields: Fields, options: FieldOptions = {}) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this.adopt(field, name);
  }

  override get children(): DataField[] {
    return Object.values(this.fields);
  }

  protected fieldFor(key: string): DataField | undefined {
    return Object.hasOwn(this.fields, key) ? this.fields[key] : undefined;
  }

  has(key: string): boolean {
    return Object.hasOwn(this.fields, key);
  }

  get(key: string): DataField | undefined {
    return this.fieldFor(key);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  getField(path: string | string[]): DataField | undefined {
    const names = Array.isArray(path) ? path : path.split(".");
    return names.reduce<DataField | undefined>((field, name) => field?.children.find((c) => c.name === name), this);
  }

  protected override _cleanType(value: unknown, context: FieldContext): Source {
    const cleaned = super._cleanType(value, context);
    if (context.partial) return cleaned;
    for (const [name, field] of this.entries()) {
      if (name in cleaned) continue;
      const initial = field.clean(undefined, { type: context.type, siblings: cleaned });
      if (initial !== undefined) cleaned[name] = initial;
    }
    return cleaned;
  }

  protected override _validateType(value: unknown, context: FieldContext): void {
    super._validateType(value, context);
    if (!context.partial)
      for (const name of this.keys()) if (!(name in (value as Source))) this._validateDeletion(name);
  }

  protected override _validateDeletion(key: string): void {
    this.fields[key]?.assertValid(undefined, {});
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: FieldOptions = {},
  ) {
    super(model.defineSchema(), options);
  }

  protected override _cleanType(value: unknown, context: FieldContext): Source {
    return super._cleanType(this.model.migrateData(toPlain(value)), context);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return value == null ? value : new this.model(value as Source, { parent, shareSource: true });
  }
}
