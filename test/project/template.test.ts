import { expect, test } from "vitest";
import { readJson } from "../../tools/files.ts";
import { readManifest } from "../../tools/manifest.ts";
import { htmlFieldsOf, loadModels, templateOf } from "../../tools/models.ts";

const models = await loadModels();

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

test("template.json is what `npm run template` writes", () => {
  expect(readJson("template.json")).toEqual(templateOf(models));
});

test("system.json declares each data model, with its HTML fields", () => {
  const declared = mapValues(readManifest().documentTypes, (types) =>
    mapValues(types, ({ htmlFields = [] }) => htmlFields.toSorted()),
  );
  expect(declared).toEqual(mapValues(models, (types) => mapValues(types, (model) => htmlFieldsOf(model).sort())));
});
