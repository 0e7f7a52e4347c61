// After a reconnection, turns whatever was missed into ordinary operations, so that hooks fire and sheets redraw.
import { diffChanges } from "../../common/changes.ts";
import { DOCUMENT_TYPES, PRIMARY_NAMES, type DocumentName } from "../../common/document-types.ts";
import { deepClone, recordsIn, type Source } from "../../common/objects.ts";
import type { Action, Welcome } from "../../common/protocol.ts";
import type { Document } from "../documents/document.ts";
import { game, getDocumentClass, rootCollection } from "../globals.ts";
import { receiveOperation } from "./receive.ts";

function reconcile(documentName: DocumentName, stored: Source[], parent: Document | null): void {
  const collection = parent?.getEmbeddedCollection(documentName) ?? rootCollection(documentName);
  const cls = getDocumentClass(documentName);
  const embedded = Object.entries(DOCUMENT_TYPES[documentName].embedded);
  const replay = (action: Action, record: Source): void => {
    const options = { recursive: false, turnEvents: false };
    const author = String((record._stats as Source | undefined)?.lastModifiedBy ?? "");
    receiveOperation({ action, documentName, parentUuid: parent?.uuid ?? null, records: [record], options }, author);
  };

  const ids = new Set(stored.map(({ _id }) => _id));
  for (const _id of [...(collection?.keys() ?? [])]) if (!ids.has(_id)) replay("delete", { _id });
  for (const record of stored) {
    const document = collection?.get(record._id as string);
    if (!document) {
      replay("create", record);
      continue;
    }
    const own = cls.cleanData(cls.migrateData(deepClone(record)));
    for (const [field, name] of embedded) {
      reconcile(name, recordsIn(record[field]), document);
      Reflect.deleteProperty(own, field);
    }
    const changes = diffChanges(document._source, own, false);
    if (Object.keys(changes).length) replay("update", { ...changes, _id: record._id });
  }
}

export function resynchronise({ collections, packs }: Welcome): void {
  for (const name of PRIMARY_NAMES) reconcile(name, collections[name] ?? [], null);
  for (const [id, index] of Object.entries(packs)) game.packs.get(id)?.catchUp(index);
}
