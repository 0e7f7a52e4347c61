import { diffChanges } from "../../common/changes.ts";
import { deepClone, expandObject, isPlainObject, type Source } from "../../common/objects.ts";
import { assertSpelling, readEdit } from "../../common/operators.ts";
import { generation } from "../generation.ts";

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  /** v13 only. */
  performDeletions?: boolean;
  /** v14 only. */
  applyOperators?: boolean;
}

function merge(target: Source, other: Source, options: MergeOptions, insert: boolean): Source {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  const operators = options.performDeletions ?? options.applyOperators;
  for (const [name, raw] of Object.entries(other)) {
    const { kind, key, value } = operators ? readEdit(name, raw) : { kind: "merge", key: name, value: raw };
    const current = target[key];
    if (kind === "delete") Reflect.deleteProperty(target, key);
    else if (kind === "merge" && recursive && isPlainObject(value) && isPlainObject(current)) {
      merge(current, value, options, insertValues);
    } else if (key in target ? overwrite : insert) target[key] = value;
  }
  return target;
}

export function mergeObject<A extends object, B extends object>(
  original: A,
  other?: B,
  options: MergeOptions = {},
): A & B {
  const foreign = generation === 13 ? "applyOperators" : "performDeletions";
  if (foreign in options) throw new Error(`mergeObject has no option "${foreign}" in v${generation}.`);
  const changes = expandObject(other ?? {});
  if (options.performDeletions ?? options.applyOperators) assertSpelling(changes, generation);
  const target = options.inplace === false ? deepClone(original) : original;
  return merge(target as Source, changes, options, options.insertKeys ?? true) as A & B;
}

export function diffObject(original: object, other: object): Source {
  return diffChanges(original as Source, other as Source);
}
