import { deepClone, isPlainObject, type Source } from "../../../common/objects.ts";
import { ForcedReplacement, readEdit, type Edit } from "../../../common/operators.ts";
import type { DataModel } from "../data-model.ts";
import { DataField, type FieldContext, type FieldOptions } from "./data-field.ts";

/** A model given where data is expected stands for its source. */
export function toPlain(value: unknown): Source {
  const data = (value as { toObject?: () => unknown }).toObject?.() ?? value;
  return isPlainObject(data) ? data : {};
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cleanType(value: unknown, _context: FieldContext): unknown {
    return toPlain(value);
  }

  protected override _validateType(value: unknown, _context: FieldContext): void {
    if (!isPlainObject(value)) this.fail("must be an object");
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

function innerContext({ kind, key }: Edit, { partial, current, type }: FieldContext, siblings: Source): FieldContext {
  const inner = partial && isPlainObject(current) ? current[key] : undefined;
  return { partial: kind === "merge" && typeof inner === "object" && inner !== null, current: inner, type, siblings };
}

/** An object whose every value has a field of its own. Keys without one are dropped. */
export abstract class KeyedField extends ObjectField {
  protected abstract fieldFor(key: string): DataField | undefined;

  protected override _cleanType(value: unknown, context: FieldContext): Source {
    const data = toPlain(value);
    const cleaned: Source = {};
    for (const name of Object.keys(data)) {
      const edit = readEdit(name, data[name]);
      const field = this.fieldFor(edit.key);
      if (!field || data[name] === undefined) continue;
      if (edit.kind === "delete") {
        if (context.partial) cleaned[name] = data[name];
        continue;
      }
      const result = field.clean(edit.value, innerContext(edit, context, data));
      if (!context.partial) cleaned[edit.key] = result;
      else cleaned[name] = data[name] instanceof ForcedReplacement ? new ForcedReplacement(result) : result;
    }
    return cleaned;
  }

  protected override _validateType(value: unknown, context: FieldContext): void {
    if (!isPlainObject(value)) this.fail("must be an object");
    for (const name of Object.keys(value)) {
      const edit = readEdit(name, value[name]);
      if (edit.kind === "delete") this._validateDeletion(edit.key);
      else this.fieldFor(edit.key)?.assertValid(edit.value, innerContext(edit, context, value));
    }
  }

  protected _validateDeletion(_key: string): void {}

  protected mapValues(value: unknown, map: (field: DataField, value: unknown) => unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    const result: Source = {};
    for (const key of Object.keys(value)) {
      const field = this.fieldFor(key);
      if (field) result[key] = map(field, (value as Source)[key]);
    }
    return result;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return this.mapValues(value, (field, inner) => field.initialize(inner, model));
  }

  override toObject(value: unknown): unknown {
    return this.mapValues(value, (field, inner) => field.toObject(inner));
  }
}

export class TypedObjectField extends KeyedField {
  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  override get children(): DataField[] {
    return [this.element];
  }

  protected fieldFor(key: string): DataField | undefined {
    return this.validateKey?.(key) === false ? undefined : this.element;
  }
}
