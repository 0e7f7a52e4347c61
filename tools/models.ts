import { DataModel } from "../practice/client/data/data-model.ts";
import * as fields from "../practice/client/data/fields/index.ts";
import { TypeDataModel } from "../practice/client/data/type-data-model.ts";

export type Models = Record<string, Record<string, typeof TypeDataModel>>;

/** The system's `MODELS`, built on the practice table's fields. */
export async function loadModels(): Promise<Models> {
  Object.assign(globalThis, { foundry: { abstract: { DataModel, TypeDataModel }, data: { fields } } });
  // A path in a variable keeps Foundry's types, which only `src/` is checked with, out of the tools.
  const path = "../src/core/data/models/index.ts";
  return (await import(path)).MODELS;
}

function htmlPaths(field: fields.DataField, path: string[]): string[] {
  if (field instanceof fields.HTMLField) return [path.join(".")];
  if (field instanceof fields.SchemaField) {
    return Object.entries(field.fields).flatMap(([name, child]) => htmlPaths(child, [...path, name]));
  }
  const repeats = field instanceof fields.ArrayField || field instanceof fields.TypedObjectField;
  return repeats ? htmlPaths(field.element, [...path, "*"]) : [];
}

/** The paths that Foundry's server must sanitise. */
export function htmlFieldsOf(model: typeof TypeDataModel): string[] {
  return htmlPaths(model.schema, []);
}

/** What `template.json` holds. Foundry accepts no chat or combat types there. */
export function templateOf(models: Models): object {
  const describe = (types: Models[string] = {}): object => ({
    types: Object.keys(types),
    htmlFields: [...new Set(Object.values(types).flatMap(htmlFieldsOf))],
    ...Object.fromEntries(Object.entries(types).map(([type, Model]) => [type, new Model().toObject()])),
  });
  return { Actor: describe(models.Actor), Item: describe(models.Item) };
}
