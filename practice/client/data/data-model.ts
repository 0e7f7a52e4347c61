import { applyChanges, diffChanges } from "../../common/changes.ts";
import { deepClone, expandObject, type Source } from "../../common/objects.ts";
import { assertSpelling } from "../../common/operators.ts";
import { generation } from "../generation.ts";
import type { FieldContext } from "./fields/data-field.ts";
import { toPlain } from "./fields/objects.ts";
import { SchemaField, type Fields } from "./fields/schema.ts";

export interface ModelContext {
  parent?: DataModel | null;
  /** The id of the compendium that holds a document. */
  pack?: string | null;
  strict?: boolean;
  /** The data is a clean, valid part of the parent's source: use it as it is, so that an update copies nothing. */
  shareSource?: boolean;
}

export interface SourceOptions {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare _source: Source;
  declare readonly parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, context: ModelContext = {}) {
    const source = context.shareSource ? data : this._initializeSource(expandObject(toPlain(data)));
    Object.defineProperty(this, "_source", { value: source, writable: true });
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    if (!context.shareSource) this.validate({ strict: context.strict });
    this._initialize();
  }

  static defineSchema(): Fields {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    let schema = schemas.get(this);
    if (!schema) schemas.set(this, (schema = new SchemaField(this.defineSchema())));
    return schema;
  }

  /** Runs on whole documents and on partial updates alike. */
  static migrateData(source: Source): Source {
    return source;
  }

  static cleanData(source: Source = {}, context: FieldContext = {}): Source {
    return this.schema.clean(source, context) as Source;
  }

  static validateJoint(_data: Source): void {}

  static assertValid(data: Source, context: FieldContext = {}): void {
    this.schema.assertValid(data, context);
    if (this.validateJoint === DataModel.validateJoint) return;
    this.validateJoint(context.partial ? applyChanges(deepClone(context.current as Source), data) : data);
  }

  static fromSource<Model>(
    this: new (data: Source, context?: ModelContext) => Model,
    source: Source,
    context?: ModelContext,
  ): Model {
    return new this(source, context);
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _initializeSource(data: Source): Source {
    const cls = this.constructor as typeof DataModel;
    return cls.cleanData(cls.migrateData(data));
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") (this as unknown as Source)[name] = value;
      else Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  _replaceSource(source: Source): void {
    this._source = source;
    this.reset();
  }

  validate({ changes, clean, strict = true }: { changes?: Source; clean?: boolean; strict?: boolean } = {}): boolean {
    const cls = this.constructor as typeof DataModel;
    try {
      if (!changes) cls.assertValid(this._source);
      else cls.assertValid(clean ? this._cleanChanges(changes) : changes, this.changeContext());
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  private changeContext(recursive = true): FieldContext {
    // Without the current values, every top-level key is cleaned as a whole, which is what replacing it needs.
    return { partial: true, current: recursive ? this._source : { type: this._source.type } };
  }

  _cleanChanges(changes: Source, recursive = true): Source {
    const cls = this.constructor as typeof DataModel;
    return cls.cleanData(cls.migrateData(expandObject(changes)), this.changeContext(recursive));
  }

  _applyChanges(changes: Source, recursive: boolean): void {
    applyChanges(this._source, changes, recursive);
  }

  /** Changes this copy only, and returns what differed. */
  updateSource(changes: Source = {}, { dryRun, diff = true, recursive = true }: SourceOptions = {}): Source {
    assertSpelling(expandObject(changes), generation);
    const cleaned = this._cleanChanges(changes, recursive);
    (this.constructor as typeof DataModel).assertValid(cleaned, this.changeContext(recursive));
    const difference = diff ? diffChanges(this._source, cleaned, recursive) : cleaned;
    if (!dryRun && Object.keys(difference).length) {
      this._applyChanges(difference, recursive);
      this.reset();
    }
    return difference;
  }

  clone(changes: Source = {}, context: ModelContext = {}): this | Promise<this | undefined> {
    const data = applyChanges(this.toObject(), expandObject(changes));
    return new (this.constructor as typeof DataModel)(data, { parent: this.parent, ...context }) as this;
  }

  toObject(source = true): Source {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Source);
  }

  toJSON(): Source {
    return this.toObject();
  }
}
