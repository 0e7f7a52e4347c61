// Brings this client's copy of the world in line with an operation that the server has stored.
import { applyToDelta, deltaOf } from "../../common/delta.ts";
import { DOCUMENT_TYPES } from "../../common/document-types.ts";
import { deepClone, recordsIn, type Source } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import type { Document } from "../documents/document.ts";
import { TokenDocument } from "../documents/token.ts";
import { getDocumentClass, rootCollection } from "../globals.ts";
import { findDocument } from "./write.ts";

export interface Touched {
  document: Document;
  record: Source;
}

function update({ records, documentName, pack, options }: Operation, parent: Document | null): void {
  const recursive = options.recursive !== false;
  for (const record of records) {
    const document = findDocument(documentName, record._id, { parent, pack });
    document?._applyChanges(document._cleanChanges(record, recursive), recursive);
    if (!parent) document?.reset();
  }
}

function storeAtRoot(operation: Operation): void {
  const collection = rootCollection(operation.documentName, operation.pack);
  if (operation.action === "update") update(operation, null);
  for (const record of operation.records) {
    if (operation.action === "create") collection?.load(record);
    if (operation.action === "delete") collection?.delete(record._id as string);
  }
  collection?.afterWrite(operation);
}

function storeInParent(operation: Operation, parent: Document): void {
  const { action, documentName, records } = operation;
  if (action === "update") return update(operation, parent);
  const field = DOCUMENT_TYPES[documentName].collection;
  const cls = getDocumentClass(documentName);
  const ids = new Set(records.map(({ _id }) => _id));
  const kept = recordsIn(parent._source[field]).filter(({ _id }) => !ids.has(_id));
  const added = action === "create" ? records.map((record) => cls.cleanData(cls.migrateData(deepClone(record)))) : [];
  parent._source[field] = [...kept, ...added];
}

function store(operation: Operation, parent: Document | null): void {
  if (!parent) return storeAtRoot(operation);
  const token = [parent, parent.parent].find((document) => document instanceof TokenDocument);
  if (token?.baseActor) {
    applyToDelta(token.baseActor._source, deltaOf(token._source), operation);
    token.reset();
    return token.refreshActor();
  }
  storeInParent(operation, parent);
  (parent.parent ?? parent).reset();
}

/** Documents that this client does not have, because it missed their creation, are skipped. */
export function storeOperation(operation: Operation, parent: Document | null): Touched[] {
  const find = (): Touched[] =>
    operation.records.flatMap((record) => {
      const document = findDocument(operation.documentName, record._id, { parent, pack: operation.pack });
      return document ? [{ document, record }] : [];
    });
  const deleted = operation.action === "delete" ? find() : undefined;
  store(operation, parent);
  return deleted ?? find();
}
