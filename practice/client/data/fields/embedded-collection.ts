import type { DocumentName } from "../../../common/document-types.ts";
import { randomID } from "../../../common/ids.ts";
import { recordsIn, type Source } from "../../../common/objects.ts";
import type { Document } from "../../documents/document.ts";
import { getDocumentClass } from "../../globals.ts";
import { Collection } from "../../utils/collection.ts";
import type { DataModel } from "../data-model.ts";
import { DataField, type FieldContext } from "./data-field.ts";
import { toPlain } from "./objects.ts";

function changeContext(record: Source, { partial, current }: FieldContext): FieldContext {
  const existing = partial ? recordsIn(current).find(({ _id }) => _id === record._id) : undefined;
  return { partial: Boolean(existing), current: existing };
}

/** As in Foundry, deleting from the collection deletes from its parent's source too. */
class EmbeddedCollection extends Collection<Document> {
  records: Source[] = [];

  override delete(id: string): boolean {
    const index = this.records.findIndex(({ _id }) => _id === id);
    if (index >= 0) this.records.splice(index, 1);
    return super.delete(id);
  }
}

/** Documents stored inside another. In an update of the parent, a record with a known id is itself an update. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: DocumentName) {
    super({ required: true, initial: [] });
  }

  get model(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  protected override _cleanType(value: unknown, context: FieldContext): Source[] {
    return Array.from(value as Iterable<unknown>, (item) => {
      const record = this.model.migrateData(toPlain(item));
      return this.model.cleanData({ ...record, _id: record._id ?? randomID() }, changeContext(record, context));
    });
  }

  protected override _validateType(value: unknown, context: FieldContext): void {
    for (const record of recordsIn(value)) this.model.assertValid(record, changeContext(record, context));
  }

  /** The collection and its documents keep their identity when the parent is initialised again. */
  override initialize(value: unknown, model: DataModel): Collection<Document> {
    const parent = model as Document;
    const collection = (parent.collections[this.name ?? ""] ??= new EmbeddedCollection());
    if (collection instanceof EmbeddedCollection && Array.isArray(value)) collection.records = value;
    const previous = new Map(collection.entries());
    collection.clear();
    for (const record of recordsIn(value)) {
      const known = previous.get(record._id as string);
      known?._replaceSource(record);
      collection.set(record._id as string, known ?? new this.model(record, { parent, shareSource: true }));
    }
    return collection;
  }

  override toObject(value: unknown): Source[] {
    return (value as Collection<Document>).map((document) => document.toObject(false));
  }
}
