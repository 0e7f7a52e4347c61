import type { DataModel } from "../data-model.ts";
import { isPlainObject } from "../../../common/objects.ts";
import { DataField, type FieldOptions } from "./data-field.ts";

export class ArrayField extends DataField {
  declare min?: number;
  declare max?: number;
  readonly element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  override get children(): DataField[] {
    return [this.element];
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** An array is replaced whole, so its elements are never partial. A form sends one as an object with numeric keys. */
  protected override _cleanType(value: unknown): unknown[] {
    let list: unknown[] = [value];
    if (Array.isArray(value) || value instanceof Set) list = [...(value as Iterable<unknown>)];
    else if (isPlainObject(value)) list = Array.from(Object.assign([], value));
    return list.map((item) => this.element.clean(item));
  }

  protected override _validateType(value: unknown): void {
    if (!Array.isArray(value)) this.fail("must be an Array");
    if (value.length < (this.min ?? 0) || value.length > (this.max ?? Infinity)) this.fail("has the wrong length");
    for (const item of value) this.element.assertValid(item, {});
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value == null ? value : Array.from(value as Iterable<unknown>, (item) => this.element.toObject(item));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return value == null ? value : new Set(super.initialize(value, model) as unknown[]);
  }
}
