import { FORMAT } from "../../rules/ledger/entry.ts";

export type Whole = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
  min: number;
  max: number;
}>;
export type Text = foundry.data.fields.StringField<{ required: true; initial: string }>;
export type Prose = foundry.data.fields.HTMLField<{ required: true }>;
export type Bar = foundry.data.fields.SchemaField<{ value: Whole; max: Whole }>;
export type Choice<T extends string> = foundry.data.fields.StringField<{ required: true; initial: T }, T, T, T>;
export type Stored = foundry.data.fields.ObjectField<{ required: true }>;

export function whole(initial: number, min: number, max: number): Whole {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function text(initial = ""): Text {
  return new foundry.data.fields.StringField({ required: true, initial });
}

export function prose(): Prose {
  return new foundry.data.fields.HTMLField({ required: true });
}

export function choice<T extends string>(choices: readonly T[], initial: NoInfer<T>): Choice<T> {
  const options = { required: true, initial, choices: [...choices] } as const;
  return new foundry.data.fields.StringField<{ required: true; initial: T }, T, T, T>(options);
}

export function bar(value: Whole, max: Whole): Bar {
  return new foundry.data.fields.SchemaField({ value, max });
}

/** Stored with every document, so that a later version knows what it is reading. */
export function format(): Whole {
  return whole(FORMAT, 1, Number.MAX_SAFE_INTEGER);
}

/** A plain object: it keeps entries that cannot be read, and costs nothing to validate. */
export function ledger(): Stored {
  return new foundry.data.fields.ObjectField({ required: true });
}
