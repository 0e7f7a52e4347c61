import { deepClone } from "../../../common/objects.ts";
import type { DataModel } from "../data-model.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validationError?: string;
  validate?: (value: never) => unknown;
  [option: string]: unknown;
}

export interface FieldContext {
  /** The value is an update to `current`, so missing keys are left alone. */
  partial?: boolean;
  current?: unknown;
  /** The subtype of the document being cleaned or validated. */
  type?: string;
  /** The object that holds the value, for an `initial` function. */
  siblings?: unknown;
}

export class ValidationError extends Error {
  override name = "DataModelValidationError";
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare name: string | undefined;
  declare parent: DataField | undefined;

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, label: "", hint: "" };
  }

  constructor(readonly options: FieldOptions = {}) {
    const { validate, ...own } = options;
    Object.assign(this, new.target._defaults, own);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** The fields directly inside this one. */
  get children(): DataField[] {
    return [];
  }

  protected adopt<Field extends DataField>(field: Field, name: string): Field {
    if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
    if (field.parent) throw new Error(`The field "${name}" already belongs to another parent.`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(siblings?: unknown): unknown {
    if (typeof this.initial === "function") return (this.initial as (data: unknown) => unknown)(siblings);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  protected _emptyValue(): unknown {
    return undefined;
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(context.siblings);
    return given == null ? given : this._cleanType(given, context);
  }

  protected _cleanType(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  /** Returns the failure, if there is one. */
  validate(value: unknown, context: FieldContext = {}): ValidationError | undefined {
    try {
      this.assertValid(value, context);
      return undefined;
    } catch (error) {
      if (error instanceof ValidationError) return error;
      throw error;
    }
  }

  assertValid(value: unknown, context: FieldContext): void {
    if (value === undefined && this.required) this.fail("may not be undefined");
    if (value === null && !this.nullable) this.fail("may not be null");
    if (value == null) return;
    this._validateType(value, context);
    if (this.options.validate?.(value as never) === false) this.fail(this.options.validationError ?? "is not valid");
  }

  protected _validateType(_value: unknown, _context: FieldContext): void {}

  protected fail(reason: string): never {
    throw new ValidationError(`${this.fieldPath}: ${reason}`);
  }

  /** Turns a stored value into the one on the model. A function becomes a getter. */
  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }
}
