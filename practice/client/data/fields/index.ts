export { ArrayField, SetField } from "./arrays.ts";
export { DataField } from "./data-field.ts";
export { EmbeddedCollectionField } from "./embedded-collection.ts";
export { ObjectField, TypedObjectField } from "./objects.ts";
export { AnyField, BooleanField, NumberField, StringField } from "./scalars.ts";
export { EmbeddedDataField, SchemaField } from "./schema.ts";
export { DocumentIdField, FilePathField, ForeignDocumentField, HTMLField, JSONField } from "./strings.ts";
export { TypeDataField } from "./type-data.ts";
