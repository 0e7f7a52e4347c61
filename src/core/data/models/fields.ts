import { FORMAT } from "../../../rules/ledger/entry.ts";

export type IntegerField = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
  min: number;
  max: number;
}>;
export type BlankableField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  integer: true;
  initial: null;
  min: number;
  max: number;
}>;
export type TextField = foundry.data.fields.StringField<{ required: true; initial: string }>;
export type HtmlField = foundry.data.fields.HTMLField<{ required: true }>;
export type BarField = foundry.data.fields.SchemaField<{ value: IntegerField; max: IntegerField }>;
export type ChoiceField<T extends string> = foundry.data.fields.StringField<{ required: true; initial: T }, T, T, T>;
export type LedgerField = foundry.data.fields.ObjectField<{ required: true }>;

export function integerField(initial: number, min: number, max: number): IntegerField {
  return new foundry.data.fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

/** A whole number which starts blank. */
export function blankableField(max: number, min = 0): BlankableField {
  return new foundry.data.fields.NumberField({
    required: true,
    nullable: true,
    integer: true,
    initial: null,
    min,
    max,
  });
}

export function textField(initial = ""): TextField {
  return new foundry.data.fields.StringField({ required: true, initial });
}

export function htmlField(): HtmlField {
  return new foundry.data.fields.HTMLField({ required: true });
}

/** One of `choices`, each labelled by `FF.<labels>.<choice>`. */
export function choiceField<T extends string>(
  labels: string,
  choices: readonly T[],
  initial: NoInfer<T>,
): ChoiceField<T> {
  const named = Object.fromEntries(choices.map((choice) => [choice, `FF.${labels}.${choice}`]));
  const options = { required: true, initial, choices: named } as const;
  return new foundry.data.fields.StringField<{ required: true; initial: T }, T, T, T>(options);
}

export function barField(value: IntegerField, max: IntegerField): BarField {
  return new foundry.data.fields.SchemaField({ value, max });
}

/** Stored with every document, so that a later version knows what it is reading. */
export function formatField(): IntegerField {
  return integerField(FORMAT, 1, Number.MAX_SAFE_INTEGER);
}

/** A plain object: it keeps entries that cannot be read, and costs nothing to validate. */
export function ledgerField(): LedgerField {
  class UncopiedField extends foundry.data.fields.ObjectField<{ required: true }> {
    // Foundry would copy every entry at each update. Nothing changes a prepared ledger, so it can be the stored object.
    override initialize(value: Record<string, unknown>): Record<string, unknown> {
      return value;
    }
  }
  return new UncopiedField({ required: true });
}
