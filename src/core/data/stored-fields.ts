import { allGames } from "../registry.ts";

// Holding the data that a macro or a file gives against a data model's fields.

type Field = foundry.data.fields.DataField.Any;

/** A value in a document's `system`. It has no `field` if the model has no such path. */
export interface StoredValue {
  path: string;
  value: unknown;
  field?: Field;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function valuesIn(field: Field | undefined, value: unknown, path: string): StoredValue[] {
  const { ArrayField, SchemaField } = foundry.data.fields;
  if (field instanceof SchemaField && isRecord(value)) {
    const fields = new Map<string, Field>(Object.entries(field.fields));
    return Object.entries(value).flatMap(([key, each]) => valuesIn(fields.get(key), each, `${path}.${key}`));
  }
  const members = field instanceof ArrayField && Array.isArray(value) ? value : [];
  const element: Field | undefined = field && Reflect.get(field, "element");
  return [{ path, value, field }, ...members.flatMap((each, index) => valuesIn(element, each, `${path}.${index}`))];
}

/** Every value and list in the `system` of a document of this type. A type that a module added has none. */
export function storedValues(documentName: "Actor" | "Item", type: unknown, system: unknown): StoredValue[] {
  const ours = allGames().some(({ models }) => Object.hasOwn(models[documentName] ?? {}, String(type)));
  const model: { schema?: Field } | undefined = Reflect.get(CONFIG[documentName].dataModels, String(type));
  return system !== undefined && (ours || type === "party" || type === "person")
    ? valuesIn(model?.schema, system, "system")
    : [];
}

/** Whether Foundry would store a value as it is given. It replaces or rounds many that do not fit, and says nothing. */
export function fits({ field, value }: StoredValue): boolean {
  const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;
  if (!field || field instanceof SchemaField) return false;
  if (field instanceof ArrayField) return Array.isArray(value);
  if (field instanceof ObjectField) return isRecord(value);
  if (typeof value === "object" && value !== null) return false;
  const cleaned: unknown = field.clean(value as never);
  return !field.validate(cleaned as never) && String(cleaned).trim() === String(value).trim();
}
