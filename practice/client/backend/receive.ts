// Every client's half of a write: store it, then run the `_on*` methods and the hooks, then redraw.
import { DOCUMENT_TYPES } from "../../common/document-types.ts";
import type { Source } from "../../common/objects.ts";
import { reviveOperators } from "../../common/operators.ts";
import type { Action, Operation, Outcome } from "../../common/protocol.ts";
import type { Document } from "../documents/document.ts";
import { findLoaded, game, rootCollection } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { storeOperation, type Touched } from "./store.ts";

const DESCENDANT_EVENTS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

/** A fault in a system's handler must not stop the others, or leave the write unanswered. */
function guarded(location: string, run: () => void): void {
  try {
    run();
  } catch (error) {
    Hooks.onError(location, error);
  }
}

function announce(action: Action, { document, record }: Touched, options: Source, userId: string): void {
  guarded(`${action} ${document.uuid}`, () => {
    if (action === "create") document._onCreate(record, options, userId);
    else if (action === "update") document._onUpdate(record, options, userId);
    else document._onDelete(options, userId);
  });
  Hooks.callAll(
    `${action}${document.documentName}`,
    document,
    ...(action === "update" ? [record] : []),
    options,
    userId,
  );
  if (action === "create" && options.renderSheet && userId === game.userId)
    void document.sheet?.render({ force: true });
}

export function receiveOperation(operation: Operation, userId: string): Document[] {
  const { action, documentName, parentUuid, pack, records } = operation;
  const parent = findLoaded(parentUuid);
  if (parentUuid && !parent) return [];
  if (action === "update") records.forEach(reviveOperators);
  const touched = storeOperation(operation, parent);
  const documents = touched.map(({ document }) => document);
  const options: Source = { ...operation.options, action, parent, pack: pack ?? null };
  for (const entry of touched) announce(action, entry, options, userId);

  let root = documentName;
  const data = touched.map(({ record }) => (action === "delete" ? record._id : record));
  const { collection } = DOCUMENT_TYPES[documentName];
  for (let ancestor = parent; parent && ancestor; ancestor = ancestor.parent) {
    const listener = ancestor;
    guarded(`${action} in ${listener.uuid}`, () =>
      listener[DESCENDANT_EVENTS[action]](parent, collection, documents, data, options, userId),
    );
    root = ancestor.documentName;
  }
  if (options.render !== false)
    rootCollection(root, pack)?.render(false, { renderContext: `${action}${documentName}`, renderData: data });
  return documents;
}

export function receiveOutcome({ operations, userId }: Outcome): Document[] {
  return operations.map((operation) => receiveOperation(operation, userId))[0] ?? [];
}

export function receivePresence(activeUsers: string[]): void {
  const { activeIds } = game.users;
  const changed = game.users.filter((user) => activeIds.has(user.id) !== activeUsers.includes(user.id));
  activeIds.clear();
  for (const id of activeUsers) activeIds.add(id);
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
  game.users.render();
}
