import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DataModel } from "../practice/client/data/data-model.ts";
import * as fields from "../practice/client/data/fields/index.ts";
import { TypeDataModel } from "../practice/client/data/type-data-model.ts";

export type Models = Record<string, Record<string, typeof TypeDataModel>>;

/** Every game's data models and core's, built on the practice table's fields. */
export async function loadModels(): Promise<Models> {
  Object.assign(globalThis, { foundry: { abstract: { DataModel, TypeDataModel }, data: { fields } } });
  // Paths in variables keep Foundry's types, which only `src/` is checked with, out of the tools.
  const folders = [...readdirSync("src/games").map((game) => `games/${game}`), "core"];
  const models: Models = {};
  for (const folder of folders) {
    const exported: Record<string, Models> = await import(pathToFileURL(`src/${folder}/data/models.ts`).href);
    for (const [name, types] of Object.values(exported).flatMap(Object.entries))
      models[name] = { ...models[name], ...types };
  }
  return models;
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
export function templateOf(models: Models): Record<string, Record<string, unknown>> {
  const describe = (types: Models[string] = {}): Record<string, unknown> => ({
    types: Object.keys(types),
    htmlFields: [...new Set(Object.values(types).flatMap(htmlFieldsOf))],
    ...Object.fromEntries(Object.entries(types).map(([type, Model]) => [type, new Model().toObject()])),
  });
  return { Actor: describe(models.Actor), Item: describe(models.Item) };
}
