import { DOCUMENT_TYPES, type DocumentName } from "./document-types.ts";
import { deepClone, deepEqual, isPlainObject, isUnsafeKey, recordsIn, type Source } from "./objects.ts";
import { readEdit } from "./operators.ts";

/** Applies an update in place: objects merge key by key and everything else is replaced. */
export function applyChanges(target: Source, changes: Source, recursive = true): Source {
  for (const name of Object.keys(changes)) {
    const { kind, key, value } = readEdit(name, changes[name]);
    const current = target[key];
    if (isUnsafeKey(key)) continue;
    if (kind === "delete") Reflect.deleteProperty(target, key);
    else if (!isPlainObject(value)) target[key] = deepClone(value);
    else target[key] = applyChanges(recursive && kind === "merge" && isPlainObject(current) ? current : {}, value);
  }
  return target;
}

/** Like `applyChanges`, but lists of embedded documents merge by id. */
export function applyUpdate(documentName: DocumentName, target: Source, changes: Source, recursive = true): void {
  const own = { ...changes };
  for (const [field, childName] of Object.entries(DOCUMENT_TYPES[documentName].embedded)) {
    if (!recursive || !Array.isArray(changes[field])) continue;
    Reflect.deleteProperty(own, field);
    const records = recordsIn(target[field]);
    for (const change of recordsIn(changes[field])) {
      const record = records.find(({ _id }) => _id === change._id);
      if (record) applyUpdate(childName, record, change);
      else records.push(deepClone(change));
    }
    target[field] = records;
  }
  applyChanges(target, own, recursive);
}

/** The part of an update that would change something. */
export function diffChanges(current: Source, changes: Source, recursive = true): Source {
  const diff: Source = {};
  for (const name of Object.keys(changes)) {
    const { kind, key, value } = readEdit(name, changes[name]);
    const before = current[key];
    if (kind === "delete") {
      if (key in current) diff[name] = changes[name];
    } else if (recursive && kind === "merge" && isPlainObject(value) && isPlainObject(before)) {
      const inner = diffChanges(before, value);
      if (Object.keys(inner).length) diff[name] = inner;
    } else if (value !== undefined && !deepEqual(before, value)) diff[name] = changes[name];
  }
  return diff;
}
