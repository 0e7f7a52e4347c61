import { DataField, type FieldContext, type FieldOptions } from "./data-field.ts";

type Choices = unknown[] | Record<string, unknown>;

function isChoice(choices: Choices | (() => Choices) | undefined, value: unknown): boolean {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list) return true;
  return Array.isArray(list) ? list.includes(value) : String(value) in list;
}

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "boolean") this.fail("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;
  declare choices?: Choices | (() => Choices);

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) this.fail("must be a finite number");
    if (this.integer && !Number.isInteger(value)) this.fail("must be an integer");
    if (this.positive && value <= 0) this.fail("must be a positive number");
    if (value < (this.min ?? -Infinity) || value > (this.max ?? Infinity)) this.fail("is out of range");
    if (!isChoice(this.choices, value)) this.fail(`${value} is not a valid choice`);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices?: Choices | (() => Choices);

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : undefined;
  }

  protected override _cleanType(value: unknown, _context?: FieldContext): unknown {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") this.fail("must be a string");
    if (value === "" && !this.blank) this.fail("may not be a blank string");
    if (value === "") return;
    if (!isChoice(this.choices, value)) this.fail(`${value} is not a valid choice`);
    this._validateText(value);
  }

  protected _validateText(_text: string): void {}
}
