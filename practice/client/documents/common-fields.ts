import { DOCUMENT_TYPES, type DocumentName } from "../../common/document-types.ts";
import { OWNERSHIP_LEVELS } from "../../common/permissions.ts";
import * as fields from "../data/fields/index.ts";
import type { Fields } from "../data/fields/schema.ts";
import { game } from "../globals.ts";

/** The fields that follow from a type's entry in `DOCUMENT_TYPES`. */
export function commonFields(documentName: DocumentName): Fields {
  const { embedded, coreTypes } = DOCUMENT_TYPES[documentName];
  const schema: Fields = {
    _id: new fields.DocumentIdField(),
    flags: new fields.ObjectField(),
    _stats: new fields.ObjectField(),
  };
  if (coreTypes) {
    const choices = (): string[] => [...coreTypes, ...Object.keys(game.system.documentTypes[documentName] ?? {})];
    schema.type = new fields.StringField({ required: true, choices, initial: coreTypes[0] });
    schema.system = new fields.TypeDataField(documentName);
  }
  for (const [field, name] of Object.entries(embedded)) schema[field] = new fields.EmbeddedCollectionField(name);
  return schema;
}

/** The fields of a document that is listed in the sidebar. */
export function directoryFields(): Fields {
  const level = new fields.NumberField({ nullable: false, choices: Object.values(OWNERSHIP_LEVELS) });
  return {
    name: new fields.StringField({ required: true, blank: false }),
    folder: new fields.DocumentIdField(),
    sort: integerField(0),
    ownership: new fields.TypedObjectField(level, { initial: { default: OWNERSHIP_LEVELS.NONE } }),
  };
}

export function integerField(initial: number): fields.NumberField {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial });
}

export function imageField(initial: string | null = null): fields.FilePathField {
  return new fields.FilePathField({ categories: ["IMAGE"], initial });
}

export function referenceField(documentName: DocumentName, initial: unknown = null): fields.ForeignDocumentField {
  return new fields.ForeignDocumentField({ documentName }, { initial });
}
